import type {ArgumentPath, ResourceEntry} from '../../catalog/entry.js'
import type {Major} from '../../catalog/majors.js'
import {fieldAt, schemaOf} from '../../catalog/schema.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {splitVersionedType} from '../../model/arm-id.js'
import type {Json} from '../../model/json/json.js'
import {textAt} from '../../model/json/json-path.js'
import {markedPaths} from '../../plan/marks.js'
import type {Estate} from '../analysis/estate.js'
import type {Candidate} from '../draft/candidate.js'
import {ignoredChangesOf} from '../draft/lifecycle.js'
import {isStay, type StayReason} from '../stays.js'
import {filledIn, outputAttributes} from './attributes.js'
import {BodyTemplate} from './body.js'
import {IdReferences} from './ids.js'
import {isBlank, isConstant} from './likeness.js'
import type {BodyMatch} from './matches.js'
import {placementOf} from './placement.js'
import type {LiveInstances} from './reading.js'
import {defaultOf, overlaps, type SampledLevel, writtenAt, writtenPaths} from './written.js'

export interface LiveBlock {
  readonly resource: ResourceDeclaration
  readonly module: Module
  readonly instances: LiveInstances
}

export interface LiveContext {
  readonly estate: Estate
  readonly major?: Major
  holdsSecret(text: string): boolean
}

/** A catalogue entry for one block alone, worked out from its instances, or why they allow none. */
export function improvise(
  {resource, module, instances}: LiveBlock,
  context: LiveContext,
): Candidate<ResourceEntry> | StayReason {
  const {block} = resource
  const fields = schemaOf(resource.type, context.major)
  if (!fields) return {code: 'unsupported', reason: 'azshift does not know the arguments of its type.'}
  const written = writtenPaths(fields, [block])
  const secret = written.find((path) => fieldAt(fields, path)?.sensitive || /_wo$/.test(path))
  if (secret) return {code: 'secret', reason: `It sets the secret ${secret}, which a live body cannot place.`}

  const samples = instances.map((instance) => ({instance, values: instance.stored, code: block}))
  const level: SampledLevel = {prefix: '', holder: undefined, fields, bodies: [block], samples}
  const type = typeOf(instances)
  if (isStay(type)) return type
  const placement = placementOf(instances, level)
  if (isStay(placement)) return placement
  const {mappings, placed} = placement
  if (Object.values(mappings).some((mapping) => mapping?.startsWith('"') && context.holdsSecret(mapping))) {
    return {
      code: 'secret',
      reason: 'Its name or location seems to hold a secret, which would be written into the code.',
    }
  }
  const ids = new IdReferences(resource, module, context.estate)
  const bodies = instances.map(({live}) => live.body ?? {})
  const template = new BodyTemplate(level, {...context, ids}).of(bodies, 'body')
  if (isStay(template)) return template
  const {mapping, matches} = template

  const attributes = outputAttributes(fields, block, instances)
  const stored = instances.map((instance) => instance.stored)
  const unreadable = filledIn(fields, [block], stored).filter((path) => !Object.hasOwn(attributes, path))
  const defaults = defaultsOf(level, matches)
  const entry = {type, ...mappings, body: printExpression(mapping), defaults, attributes, unreadable}

  const carried = [...placed, ...matches.map(({argument}) => argument.path)]
  const isLoose = (path: ArgumentPath): boolean => !carried.some((other) => overlaps(path, other))
  const frozen = written.filter(isLoose)
  const candidate = {resource, entry, fields, live: {frozen, references: ids.references}}
  const ignored = ignoredChangesOf(candidate, true)
  if (isStay(ignored)) return ignored
  return sensitiveObstacle(frozen, instances) ?? ignoredObstacle(ignored.arguments, isLoose, frozen) ?? candidate
}

/** In the letter case of the ids, since any other plans an update that fails. */
function typeOf(instances: LiveInstances): StayReason | string {
  const types = instances.map(({armId, live}) => {
    return `${armId.type}@${splitVersionedType(textAt(live, 'type') ?? '').apiVersion}`
  })
  if (types[0] && isConstant(types)) return types[0]
  return {code: 'live-body', reason: 'Its instances differ in their ARM type, or in how their ids spell it.'}
}

function defaultsOf(level: SampledLevel, matches: readonly BodyMatch[]): Record<ArgumentPath, Json> {
  const plain = writtenAt(level).filter(({field}) => !field.fields)
  const learned = [...plain, ...matches.map(({argument}) => argument)].flatMap((argument): [string, Json][] => {
    const value = argument.field.computed ? undefined : defaultOf(argument)
    return value === undefined || isBlank(value) ? [] : [[argument.path, value]]
  })
  // Null against an empty text plans an update.
  const empty = matches.filter(({slot}) => slot.values.includes('')).map(({argument}) => [argument.path, ''] as const)
  return Object.fromEntries([...empty, ...learned])
}

/** Such a value may be in the body in another form, which no search for its text would find. */
function sensitiveObstacle(frozen: readonly ArgumentPath[], instances: LiveInstances): StayReason | undefined {
  const marked = [...new Set(instances.flatMap(({sensitive}) => markedPaths(sensitive).map((path) => path.join('.'))))]
  const secret = frozen.find((path) => marked.some((mark) => mark === '' || overlaps(path, mark)))
  if (!secret) return undefined
  return {code: 'secret', reason: `Its ${secret} is sensitive, and found no place in the live body.`}
}

/** A frozen value would undo the very changes that the user chose to ignore. */
function ignoredObstacle(
  ignored: readonly ArgumentPath[],
  isLoose: (path: ArgumentPath) => boolean,
  frozen: readonly ArgumentPath[],
): StayReason | undefined {
  const lost = ignored.find((path) => isLoose(path) || frozen.some((other) => overlaps(path, other)))
  if (!lost) return undefined
  return {code: 'ignore-changes', reason: `Its ignore_changes names ${lost}, which found no place in the live body.`}
}
