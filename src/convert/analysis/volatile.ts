import type {ResourceEntry} from '../../catalog/entry.js'
import {azapiType} from '../../catalog/ids/azapi-types.js'
import {blockMappingsOf, parseMapping} from '../../catalog/mapping.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import type {Block} from '../../hcl/syntax.js'
import {expressionsIn, stepName, type Traversal, traversalsIn} from '../../hcl/walk.js'
import {splitVersionedType} from '../../model/arm-id.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {argumentOf} from '../draft/block.js'
import type {Candidate} from '../draft/candidate.js'
import {isVolatile} from '../passes/references/attributes.js'
import type {Selection} from '../selection.js'
import {addressOf} from '../stays.js'
import {constantOf, NULL} from '../term/build.js'
import type {Estate} from './estate.js'
import type {Origin} from './trace.js'

// azapi's `output` is unknown in every plan that edits its resource, where azurerm's attributes held still.

interface Known {
  readonly estate: Estate
  readonly selection: Selection
}

const turnsUnknown = (origin: Origin, selection: Selection): boolean =>
  selection.converts(origin.resource) && isVolatile(selection.entryFor(origin.resource), origin.attribute)

/** Which of `name` and `parent_id` would hang on an `output`, and so plan a replacement on any edit upstream. */
export function volatileArguments(
  {resource, entry, fields}: Candidate<ResourceEntry>,
  module: Module,
  {estate, selection}: Known,
): string[] {
  const {name, parent} = blockMappingsOf(entry, fields)
  return Object.entries({name, parent_id: parent}).flatMap(([argument, mapping = 'null']) => {
    const origins = traversalsIn(parseMapping(mapping)).flatMap(({root}) =>
      estate.originsOfArgument(module, resource, root),
    )
    return origins.some((origin) => turnsUnknown(origin, selection)) ? [argument] : []
  })
}

/** Whether a part of the body is unknown in a plan that edits something else. */
export function hasUnsteadyBody(
  block: Block,
  resource: ResourceDeclaration,
  module: Module,
  known: Known,
  isDeferrable: boolean,
): boolean {
  const body = argumentOf(block, 'body')
  if (!body || block.labels[0] !== 'azapi_resource') return false
  const readsData = ({root, steps}: Traversal): boolean =>
    root === 'data' && (isDeferrable || stepName(steps[0]) === 'azapi_resource_list')
  const isUnsteady = (origin: Origin): boolean =>
    turnsUnknown(origin, known.selection) || (origin.resource.mode === 'data' && isDeferrable)
  return traversalsIn(body).some(readsData) || known.estate.originsOf(module, resource.block, body).some(isUnsteady)
}

/**
 * A move stores azapi's newest API version. If the body is unknown in a later plan, and then turns out unchanged, azapi
 * falls back on the stored version and the apply fails on that. An import stores the version in the code.
 */
export function stumblesAfterMove(block: Block, resource: ResourceDeclaration, module: Module, known: Known): boolean {
  const {type, apiVersion} = splitVersionedType(String(constantOf(argumentOf(block, 'type') ?? NULL)))
  return azapiType(type)?.movedVersion !== apiVersion && hasUnsteadyBody(block, resource, module, known, false)
}

/** azshift cannot tell which arguments of other resources force a replacement, so it names each that may. */
export function volatileReaders(module: Module, {estate, selection}: Known): Diagnostic[] {
  return [...module.resources.values()].flatMap((resource) => {
    if (resource.mode !== 'managed' || selection.converts(resource)) return []
    const {block, type, place} = resource
    const values = type.startsWith('azapi_')
      ? block.attributes.filter(({name}) => /^(name|parent_id|replace_triggers_.*)$/.test(name)).map(({value}) => value)
      : expressionsIn({...block, attributes: block.attributes.filter(({name}) => name !== 'for_each')})
    const source = values
      .flatMap((value) => estate.originsOf(module, block, value))
      .find((origin) => turnsUnknown(origin, selection))
    if (!source) return []
    const message = `It reads ${addressOf(source.resource)}.${source.attribute}, which is now unknown in any plan that edits that resource.`
    const remedy = 'If that argument forces a replacement, add it to ignore_changes.'
    return [
      {severity: 'warning' as const, code: 'volatile-attribute', message, remedy, place, address: addressOf(resource)},
    ]
  })
}
