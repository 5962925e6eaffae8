import {entryOf} from '../../../catalog/entries.js'
import {isFold} from '../../../catalog/entry.js'
import {blockIdOf, isRewritable, type Module, type ResourceDeclaration} from '../../../config/module-tree.js'
import {stringArgument} from '../../../hcl/syntax.js'
import {isFromLive} from '../../live/review.js'

/**
 * The `azapi_resource` blocks that took an azurerm block's place, each with the types that it may have had. One under
 * another API version than the catalogue's is left out: azshift did not write it, and knows nothing of its paths.
 */
export function convertedBlocks(module: Module): Map<ResourceDeclaration, string[]> {
  return isConvertedByHand(module) ? new Map() : inCataloguesVersions(module)
}

/** A downloaded module that was converted by hand shares a few API versions with the catalogue, but hardly all. */
export function isConvertedByHand(module: Module): boolean {
  if (!module.downloaded) return false
  const converted = inCataloguesVersions(module)
  return [...formerTypes(module)].some(([id, type]) => {
    const resource = module.resources.get(id)
    return resource !== undefined && entryOf(type) !== undefined && !converted.has(resource)
  })
}

function formerTypes({moved}: Module): Map<string, string> {
  return new Map(
    moved.flatMap(({from, to}) =>
      from.kind === 'resource' && to.kind === 'resource' && to.resource.module.length === 0
        ? [[blockIdOf(to.resource), from.resource.type]]
        : [],
    ),
  )
}

function inCataloguesVersions(module: Module): Map<ResourceDeclaration, string[]> {
  const {removed, resources} = module
  const movedFrom = formerTypes(module)
  const forgotten = removed.flatMap(({from}) =>
    from.kind === 'resource' && from.resource.module.length === 0 ? [from.resource.type] : [],
  )
  return new Map(
    [...resources].flatMap(([id, resource]) => {
      if (!id.startsWith('azapi_resource.') || !isRewritable(resource) || isFromLive(resource.block)) return []
      const former = movedFrom.get(id)
      const types = [...new Set(former ? [former] : forgotten)].filter((type) => {
        const entry = entryOf(type)
        return entry && !isFold(entry) && entry.type === stringArgument(resource.block, 'type')
      })
      return types.length > 0 ? [[resource, types] as const] : []
    }),
  )
}
