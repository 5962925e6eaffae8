import {entryOf, typesBecoming} from '../../catalog/entries.js'
import {type BlockMappings, isFold, type Mapping} from '../../catalog/entry.js'
import {parseMapping} from '../../catalog/mapping.js'
import {textOf} from '../../config/declarations.js'
import {blockIdOf, type ResourceDeclaration} from '../../config/module-tree.js'
import {type Block, type Expression, type ObjectItem, stringArgument} from '../../hcl/syntax.js'
import {type BodyItem, unmanagedPaths} from '../mapping/body-object.js'
import {asGiven} from '../mapping/coerce.js'
import {CurrentValues, type PlacedValue} from '../mapping/current-values.js'
import {nested} from '../mapping/exact-maps.js'
import type {Specializer} from '../mapping/specialize.js'
import {tagsOrNull} from '../mapping/tags.js'
import {Assumptions} from '../term/assumptions.js'
import {constantOf, isEmpty, isLiteral, literal, reference, variable} from '../term/build.js'
import {ANY, FILLED_TEXT, shaped, shapeOf} from '../term/shape.js'
import {argumentOf, newArgument, newBlock, withLifecycleEntries} from './block.js'
import {instanceOf, ownKey, type Repetition, repetitionArguments} from './repetition.js'

export interface BlockName {
  readonly mode: 'data' | 'managed'
  readonly type: string
  readonly label: string
}

/** What an entry's mappings give for one block. */
export interface BlockContent {
  readonly repetition: Repetition
  readonly arguments: readonly ObjectItem[]
  readonly ignoreChanges: readonly string[]
  readonly current?: CurrentValues
}

const WHY_REFILL =
  '# No secret. A merge takes no key out of a map, so body wipes one that has too many, and this fills it again.'

const WHY_UNCOMPARED = '# No secret. Azure returns this in another form, so it goes where azapi does not compare it.'

const WHY_ELEMENT = '# A conditional would give its null a type, which makes azapi write.'

/** Whether the block has a `sensitive_body` that makes its first apply after a move a write. */
export function sendsSecrets(block: Block): boolean {
  if (!argumentOf(block, 'sensitive_body')) return false
  const entries = typesBecoming(stringArgument(block, 'type') ?? '').map((type) => entryOf(type))
  return !entries.some((entry) => entry && !isFold(entry) && entry.isSecretFree)
}

/** Stands for an instance of the new block until a reference says which. */
export const SELF = shaped(variable('__self'), {
  type: 'map',
  nullable: false,
  member: (name) => (['id', 'location', 'name', 'parent_id', 'type'].includes(name) ? FILLED_TEXT : ANY),
})

/** The block, under the twin of the provider that `old` has. */
export function azapiBlock({mode, type, label}: BlockName, content: BlockContent, old: ResourceDeclaration): Block {
  const provider = argumentOf(old.block, 'provider')
  const block = newBlock(
    [mode === 'data' ? 'data' : 'resource', type, label],
    [
      ...(provider ? [newArgument('provider', azapiProvider(provider))] : []),
      ...repetitionArguments(content.repetition),
      ...content.arguments.map(({key, value, comments}) => newArgument(String(constantOf(key)), value, comments)),
    ],
  )
  return withLifecycleEntries(block, 'ignore_changes', content.ignoreChanges.map(parseMapping))
}

/** `azapi.hub` for `azurerm.hub`. */
export function azapiProvider(azurerm: Expression): Expression {
  return reference(
    ...textOf(azurerm)
      .replace(/^azurerm/, 'azapi')
      .split('.'),
  )
}

/** The current instance of a block, as another that repeats in step with it names it. */
export function ownInstance(name: BlockName, repetition: Repetition): Expression {
  return shaped(instanceOf(referenceToBlock(name), ownKey(repetition)), shapeOf(SELF))
}

export const addressOfTarget = ({mode, type, label}: BlockName): string => blockIdOf({mode, type, name: label})

export function referenceToBlock({mode, type, label}: BlockName): Expression {
  return mode === 'data' ? reference('data', type, label) : reference(type, label)
}

export function blockTypeFor({builtIn}: {readonly builtIn?: true}): string {
  return builtIn ? 'azapi_update_resource' : 'azapi_resource'
}

/** Evaluates an entry's or a child's mappings as the arguments of one block. */
export function blockArguments(
  mappings: BlockMappings & {readonly builtIn?: true; readonly role?: string},
  specializer: Specializer,
  {facts = Assumptions.NONE, fixed = [], label}: {facts?: Assumptions; fixed?: readonly string[]; label?: string} = {},
): Omit<BlockContent, 'repetition'> {
  const {name, parent, location, tags, body, secretBody, secretVersions} = mappings
  const wanted: Record<string, Mapping | undefined> = {
    name,
    parent_id: parent,
    location,
    tags,
    body,
    sensitive_body: secretBody,
    sensitive_body_version: secretVersions,
  }
  let current: CurrentValues | undefined = new CurrentValues(
    fixed,
    mappings.builtIn ?? false,
    label ?? mappings.role ?? 'resource',
  )
  const built = Object.entries(wanted).flatMap(([key, mapping]) => {
    const item = mapping === undefined ? undefined : specializer.with({}, {current}).item(key, mapping, facts)
    if (!item) return []
    // A lookup goes by name and parent, and one that is ignored need not be the live one.
    if (item.unmanaged && (key === 'name' || key === 'parent_id')) current = undefined
    const given = key.includes('body') ? item.value : asGiven(item.value)
    const value = key === 'tags' ? tagsOrNull(given, facts) : given
    const comments =
      key === 'sensitive_body' && mappings.isSecretFree ? {above: [WHY_UNCOMPARED, WHY_ELEMENT]} : item.comments
    return isEmpty(value) && !item.unmanaged ? [] : [{...item, value, comments} satisfies BodyItem]
  })
  // A write-only argument is in no state, so there is nothing of it to ignore.
  const ignoreChanges = unmanagedPaths(
    {
      kind: 'object',
      items: built.filter(({key}) => constantOf(key) !== 'sensitive_body'),
    },
    specializer.journal,
  )
  const written = [...built.filter(({value}) => !isLiteral(value, null)), ...refilling(current?.refills ?? [])]
  return {arguments: [{key: literal('type'), value: literal(mappings.type)}, ...written], ignoreChanges, current}
}

function refilling(maps: readonly PlacedValue[]): ObjectItem[] {
  return maps.length === 0
    ? []
    : [{key: literal('sensitive_body'), value: nested(maps), comments: {above: [WHY_REFILL]}}]
}
