import type {ResourceEntry} from '../../catalog/entry.js'
import {blockMappingsOf, parseMapping} from '../../catalog/mapping.js'
import type {Module} from '../../config/module-tree.js'
import {expressionsIn, traversalsIn} from '../../hcl/walk.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {Estate} from '../analysis/estate.js'
import type {Origin} from '../analysis/trace.js'
import {isVolatile} from '../references/attributes.js'
import type {Candidate} from '../resource/candidate.js'
import type {Selection} from '../selection.js'
import {addressOf} from '../stays.js'

// azapi's `output` is unknown in every plan that edits its resource, where azurerm's attributes held still.

interface Known {
  readonly estate: Estate
  readonly selection: Selection
}

const turnsUnknown = (origin: Origin, selection: Selection): boolean =>
  selection.converts(origin.resource) && isVolatile(origin)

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
