import {isFold} from '../../../catalog/entry.js'
import {blockIdOf} from '../../../config/module-tree.js'
import type {Diagnostic} from '../../../model/diagnostic.js'
import type {ModuleDraft} from '../../draft/draft.js'
import type {Run} from '../../run.js'

/** What an association attaches from outside a module is its consumers' to reorder. */
export function attachedByCallers({module, replacements}: ModuleDraft, {context, estate}: Run): Diagnostic[] {
  if (!context.isForConsumers) return []
  return replacements.flatMap(({conversion: {candidate}}): Diagnostic[] => {
    const {entry, resource} = candidate
    if (!isFold(entry) || !entry.holds) return []
    const type = `azurerm_${entry.holds}`
    const origins = resource.block.attributes.flatMap(({name}) => estate.originsOfArgument(module, resource, name))
    if (origins.some((origin) => origin.resource.type === type)) return []
    const message = `A caller that manages the ${type} which it attaches must give that create_before_destroy, or its delete comes before it is detached.`
    return [
      {severity: 'warning', code: 'behaviour-differs', message, address: blockIdOf(resource), place: resource.place},
    ]
  })
}
