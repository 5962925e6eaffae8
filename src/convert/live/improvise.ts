import type {ArgumentPath, ResourceEntry} from '../../catalog/entry.js'
import {fieldAt, type Fields, schemaOf} from '../../catalog/schema.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {splitVersionedType} from '../../model/arm-id.js'
import type {Json} from '../../model/json/json.js'
import {textAt} from '../../model/json/json-path.js'
import {markedPaths} from '../../plan/marks.js'
import type {Estate} from '../analysis/estate.js'
import type {Candidate} from '../draft/candidate.js'
import {ignoredChangesOf} from '../draft/lifecycle.js'
import {isStay, Stays} from '../stays.js'
import {filledIn, outputAttributes} from './attributes.js'
import {BodyTemplate} from './body.js'
import {IdReferences} from './ids.js'
import {isBlank, isConstant} from './likeness.js'
import type {Match} from './matches.js'
import {Placement} from './placement.js'
import type {LiveInstances} from './reading.js'
import {defaultOf, type Level, overlaps, writtenAt, writtenPaths} from './written.js'

export interface LiveBlock {
  readonly resource: ResourceDeclaration
  readonly module: Module
  readonly instances: LiveInstances
}

export interface LiveContext {
  readonly estate: Estate
  holdsSecret(text: string): boolean
}

/** A catalogue entry for one block alone, worked out from its instances. Throws Stays if they allow none. */
export function improvise({resource, module, instances}: LiveBlock, context: LiveContext): Candidate<ResourceEntry> {
  const {block} = resource
  const fields = schemaOf(resource.type)
  if (!fields) throw new Stays('unsupported', 'azurerm 4.74 does not have its type.')
  const written = writtenPaths(fields, [block])
  refuseSecretArguments(fields, written)

  const samples = instances.map((instance) => ({instance, values: instance.stored, code: block}))
  const level: Level = {prefix: '', holder: undefined, fields, bodies: [block], samples}
  const type = typeOf(instances)
  const {mappings, placed} = new Placement(instances, level)
  if (Object.values(mappings).some((mapping) => mapping?.startsWith('"') && context.holdsSecret(mapping))) {
    throw new Stays('secret', 'Its name or location seems to hold a secret, which would be written into the code.')
  }
  const ids = new IdReferences(resource, module, context.estate)
  const bodies = instances.map(({live}) => live.body ?? {})
  const {mapping, matches} = new BodyTemplate(level, {...context, ids}).of(bodies, 'body')

  const attributes = outputAttributes(fields, block, instances)
  const stored = instances.map((instance) => instance.stored)
  const unreadable = filledIn(fields, [block], stored).filter((path) => !Object.hasOwn(attributes, path))
  const defaults = defaultsOf(level, matches)
  const entry = {type, ...mappings, body: printExpression(mapping), defaults, attributes, unreadable}

  const carried = [...placed, ...matches.map(({argument}) => argument.path)]
  const isLoose = (path: ArgumentPath): boolean => !carried.some((other) => overlaps(path, other))
  const frozen = written.filter(isLoose)
  const candidate = {resource, entry, fields, live: {frozen, references: ids.references}}
  refuseSensitive(frozen, instances)
  const ignored = ignoredChangesOf(candidate, true)
  if (isStay(ignored)) throw new Stays(ignored.code, ignored.reason)
  refuseIgnored(ignored.arguments, isLoose, frozen)
  return candidate
}

/** In the letter case of the ids, since any other plans an update that fails. */
function typeOf(instances: LiveInstances): string {
  const types = instances.map(({armId, live}) => {
    return `${armId.type}@${splitVersionedType(textAt(live, 'type') ?? '').apiVersion}`
  })
  if (types[0] && isConstant(types)) return types[0]
  throw new Stays('live-body', 'Its instances differ in their ARM type, or in how their ids spell it.')
}

function defaultsOf(level: Level, matches: readonly Match[]): Record<ArgumentPath, Json> {
  const plain = writtenAt(level).filter(({field}) => !field.fields)
  const learned = [...plain, ...matches.map(({argument}) => argument)].flatMap((argument): [string, Json][] => {
    const value = argument.field.computed ? undefined : defaultOf(argument)
    return value === undefined || isBlank(value) ? [] : [[argument.path, value]]
  })
  // Null against an empty text plans an update.
  const empty = matches.filter(({slot}) => slot.values.includes('')).map(({argument}) => [argument.path, ''] as const)
  return Object.fromEntries([...empty, ...learned])
}

function refuseSecretArguments(fields: Fields, written: readonly ArgumentPath[]): void {
  const secret = written.find((path) => fieldAt(fields, path)?.sensitive || /_wo$/.test(path))
  if (secret) throw new Stays('secret', `It sets the secret ${secret}, which a live body cannot place.`)
}

/** Such a value may be in the body in another form, which no search for its text would find. */
function refuseSensitive(frozen: readonly ArgumentPath[], instances: LiveInstances): void {
  const marked = [...new Set(instances.flatMap(({sensitive}) => markedPaths(sensitive).map((path) => path.join('.'))))]
  const secret = frozen.find((path) => marked.some((mark) => mark === '' || overlaps(path, mark)))
  if (secret) throw new Stays('secret', `Its ${secret} is sensitive, and found no place in the live body.`)
}

/** A frozen value would undo the very changes that the user chose to ignore. */
function refuseIgnored(
  ignored: readonly ArgumentPath[],
  isLoose: (path: ArgumentPath) => boolean,
  frozen: readonly ArgumentPath[],
): void {
  const lost = ignored.find((path) => isLoose(path) || frozen.some((other) => overlaps(path, other)))
  if (lost) {
    throw new Stays('ignore-changes', `Its ignore_changes names ${lost}, which found no place in the live body.`)
  }
}
