import type {ResourceEntry} from '../../catalog/entry.js'
import {blockMappingsOf, parseMapping} from '../../catalog/mapping.js'
import {schemaOf} from '../../catalog/schema.js'
import {isRepeated} from '../../config/meta-arguments.js'
import {blockIdOf, type Module, type ResourceDeclaration} from '../../config/module-tree.js'
import {type Block, blocksOf, type Expression, stringArgument} from '../../hcl/syntax.js'
import {asTraversal, childrenOf, expressionsIn, stepName, type Traversal, traversalsIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {argumentOf} from '../draft/block.js'
import type {Candidate} from '../draft/candidate.js'
import {isCurrentLabel} from '../mapping/current-values.js'
import {isReported} from '../passes/references/attributes.js'
import type {Selection} from '../selection.js'
import {constantOf, mentions, NULL} from '../term/build.js'
import {hasUnseenCallers, isSeenHeldBack, mayBeHeldBack, mayBePutOff, moduleOf} from './deferral.js'
import type {Estate} from './estate.js'
import {nameReadBy} from './reads.js'
import type {Origin} from './trace.js'

// Which values can be unknown in a plan though they are not about to change.

interface Known {
  readonly estate: Estate
  readonly selection: Selection
}

const isLookedUp = ({resource, attribute}: Origin, selection: Selection): boolean =>
  selection.converts(resource) && isReported(selection.entryFor(resource), attribute)

/** Which of `name` and `parent_id` would hang on a lookup that can be put off, and so plan a replacement. */
export function volatileArguments(
  {resource, entry, fields}: Candidate<ResourceEntry>,
  module: Module,
  {estate, selection}: Known,
): string[] {
  const isVolatile = (origin: Origin): boolean =>
    isLookedUp(origin, selection) && mayBeHeldBack(moduleOf(origin.resource, estate), estate)
  const {name, parent} = blockMappingsOf(entry, fields)
  return Object.entries({name, parent_id: parent}).flatMap(([argument, mapping = 'null']) => {
    const origins = traversalsIn(parseMapping(mapping)).flatMap(({root}) =>
      estate.originsOfArgument(module, resource, root),
    )
    return origins.some(isVolatile) ? [argument] : []
  })
}

/** azshift cannot tell which arguments of other resources force a replacement, so it names each that may. */
export function volatileReaders(module: Module, {estate, selection}: Known): Diagnostic[] {
  const isVolatile = (origin: Origin): boolean =>
    isLookedUp(origin, selection) && isSeenHeldBack(moduleOf(origin.resource, estate), estate)
  return [...module.resources.values()].flatMap((resource) => {
    if (resource.mode !== 'managed' || selection.converts(resource)) return []
    const {block, type, place} = resource
    const values = type.startsWith('azapi_')
      ? block.attributes.filter(({name}) => /^(name|parent_id|replace_triggers_.*)$/.test(name)).map(({value}) => value)
      : expressionsIn({...block, attributes: block.attributes.filter(({name}) => name !== 'for_each')})
    const source = values.flatMap((value) => estate.originsOf(module, block, value)).find(isVolatile)
    if (!source) return []
    const message = `It reads ${blockIdOf(source.resource)}.${source.attribute}, which is now unknown while the depends_on of that module has a change pending.`
    const remedy = 'If that argument forces a replacement, take depends_on off the module.'
    return [
      {severity: 'warning' as const, code: 'volatile-attribute', message, remedy, place, address: blockIdOf(resource)},
    ]
  })
}

/** Azure makes these anew with each resource, so they are never unknown and then the same. */
const ALWAYS_NEW = /^(client_id|identity|principal_id)$/

/** As an id does when its resource is replaced under the same name. */
function mayComeBack({resource, attribute = 'id'}: Origin, estate: Estate): boolean {
  const {mode, type, block} = resource
  if (mode === 'data') return mayBePutOff(resource, estate) || readsId(resource, estate)
  if (type === 'terraform_data') return attribute === 'output'
  if (type === 'time_sleep' || type === 'null_resource') return attribute === 'triggers'
  if (type === 'azapi_resource' && attribute === 'body') {
    return unsteadinessOf(block, moduleOf(resource, estate), estate).inBody
  }
  if (type.startsWith('azapi_')) return /^(id|parent_id|(sensitive_)?output)$/.test(attribute)
  if (!type.startsWith('azurerm_')) return !/^(random|tls)_/.test(type) && argumentOf(block, attribute) === undefined
  if (ALWAYS_NEW.test(attribute)) return mayBeHeldBack(moduleOf(resource, estate), estate)
  const field = schemaOf(type)?.get(attribute)
  return attribute.endsWith('id') || (field ? field.computed : argumentOf(block, attribute) === undefined)
}

function readsId(data: ResourceDeclaration, estate: Estate): boolean {
  // One that may find nothing reads its reader, which a new id replaces. And a new identity has new ids.
  const isOfIdentity = /userAssignedIdentities@/i.test(stringArgument(data.block, 'type') ?? '')
  if (isOfIdentity || argumentOf(data.block, 'ignore_not_found')) return false
  const origins = expressionsIn(data.block).flatMap((one) => estate.originsOf(moduleOf(data, estate), data.block, one))
  return origins.some(({resource, attribute = 'id'}) => resource.mode === 'managed' && attribute === 'id')
}

const ID_KEY = /^id$|(I[Dd]s?|Ur[il]|URL)$/
const ID_INPUT = /(^|_)(id|ip|ip_address|uri|url|endpoint|fqdn|host|hostname)(e?s)?$/

/** Whether an id or an address in a body is not a constant. */
function takesId(node: Expression): boolean {
  const isOpenId = ({key, value}: {key: Expression; value: Expression}): boolean =>
    ID_KEY.test(String(constantOf(key))) && mentions(value, 'each', 'local', 'var')
  const read = asTraversal(node)
  if (read) return ID_INPUT.test(stepName(read.steps.at(-1)) ?? '') && mentions(node, 'each', 'var')
  return (node.kind === 'object' && node.items.some(isOpenId)) || childrenOf(node).some(takesId)
}

/** A resource's lookup of itself is put off only by an unknown name or parent, which replaces the resource. */
function waitsForNothing({steps: [type, label]}: Traversal): boolean {
  return stepName(type) === 'azapi_client_config' || isCurrentLabel(stepName(label) ?? '')
}

/** What, in an `azapi_resource`, can be unknown in a plan and then turn out as it was. */
export interface Unsteadiness {
  readonly inBody: boolean
  /** The values of that kind in its tags and its identity. */
  readonly beside: readonly Expression[]
}

export function unsteadinessOf(block: Block, module: Module, estate: Estate): Unsteadiness {
  const body = argumentOf(block, 'body')
  if (block.type !== 'resource' || block.labels[0] !== 'azapi_resource') return {inBody: false, beside: []}
  // What makes its parent's id unknown replaces it.
  const ofParent = estate.originsOf(module, block, argumentOf(block, 'parent_id') ?? NULL)
  const isUnsteady = (value: Expression): boolean =>
    estate
      .originsOf(module, block, value)
      .some((origin) => !isSoleParent(origin, ofParent) && mayComeBack(origin, estate))
  // A lookup that the conversion adds is not in the estate yet.
  const isNewLookup = (read: Traversal): boolean =>
    read.root === 'data' &&
    !module.resources.has(nameReadBy(read)) &&
    (!waitsForNothing(read) || mayBeHeldBack(module, estate))
  const isOfUnreadModule = ({root, steps}: Traversal): boolean =>
    root === 'module' && !estate.calleeOf(module, stepName(steps[0]) ?? '')
  const inBody =
    body !== undefined &&
    (isUnsteady(body) ||
      traversalsIn(body).some((read) => isNewLookup(read) || isOfUnreadModule(read)) ||
      (hasUnseenCallers(module, estate) && takesId(body)))
  return {inBody, beside: valuesBesideBody(block).filter(isUnsteady)}
}

const isSoleParent = (origin: Origin, [parent, ...others]: readonly Origin[]): boolean =>
  origin === parent && others.length === 0 && origin.resource.mode === 'managed' && !isRepeated(origin.resource)

function valuesBesideBody(block: Block): Expression[] {
  const dynamic = blocksOf(block, 'dynamic').filter(({labels}) => labels[0] === 'identity')
  return [
    argumentOf(block, 'tags'),
    ...blocksOf(block, 'identity').map((identity) => argumentOf(identity, 'identity_ids')),
    ...dynamic.map((identity) => argumentOf(identity, 'for_each')),
    ...dynamic
      .flatMap((identity) => blocksOf(identity, 'content').flatMap(expressionsIn))
      .flatMap(traversalsIn)
      .filter(({root, steps}) => /^az(api|urerm)_/.test(root) && steps.every(({kind}) => kind === 'attribute'))
      .map(({expression}) => expression),
  ].filter((value) => value !== undefined)
}

const consumed = new WeakMap<Estate, Map<ResourceDeclaration, Origin[]>>()

/** Whether the attribute reaches a resource, a data source or a provider, and not only outputs. */
export function isConsumed(resource: ResourceDeclaration, attribute: string, estate: Estate): boolean {
  const consumers = (module: Module): Block[] =>
    module.files
      .flatMap(({blocks}) => blocks)
      .filter(({type, labels}) =>
        type === 'module' ? !estate.calleeOf(module, labels[0] ?? '') : /^(data|provider|resource)$/.test(type),
      )
  const origins = (module: Module): Origin[] =>
    consumers(module).flatMap((block) => expressionsIn(block).flatMap((one) => estate.originsOf(module, block, one)))
  const known = consumed.get(estate) ?? groupBy(estate.modules.flatMap(origins), (origin) => origin.resource)
  consumed.set(estate, known)
  return known.get(resource)?.some((origin) => origin.attribute === attribute) ?? false
}
