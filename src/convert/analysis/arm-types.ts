import {entryOf} from '../../catalog/entries.js'
import {isFold} from '../../catalog/entry.js'
import {sharedListOf} from '../../catalog/ids/index.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {type Block, stringArgument} from '../../hcl/syntax.js'
import {armKey, splitVersionedType} from '../../model/arm-id.js'
import {groupBy} from '../../model/collections/multimap.js'
import {remembered} from '../../model/collections/remembered.js'
import type {Estate} from './estate.js'

/** In lower case, and with no API version. */
export const armTypeKey = (versioned = ''): string => armKey(splitVersionedType(versioned).type)

const keyOf = (versioned: string | undefined): string | undefined => versioned && armTypeKey(versioned)

/** In lower case. Undefined for a fold that is no child, and for a type that the catalogue lacks. */
export function armTypeOfAzurerm(type: string): string | undefined {
  const entry = entryOf(type)
  return entry && !isFold(entry) ? keyOf(entry.type) : keyOf(sharedListOf(type)?.armType)
}

/** In lower case, the ARM type of the resources that a block of either provider owns. */
export function armTypeOf(block: Block): string | undefined {
  const [type = ''] = block.type === 'resource' ? block.labels : []
  return type === 'azapi_resource' ? keyOf(stringArgument(block, 'type')) : armTypeOfAzurerm(type)
}

export interface PlacedResource {
  readonly resource: ResourceDeclaration
  readonly module: Module
}

const indexes = new WeakMap<Estate, ReadonlyMap<string | undefined, readonly PlacedResource[]>>()

function blocksOfType(armType: string, estate: Estate): readonly PlacedResource[] {
  const index = indexes.get(estate) ?? groupBy(resourcesIn(estate), ({resource}) => armTypeOf(resource.block))
  indexes.set(estate, index)
  return index.get(armKey(armType)) ?? []
}

export function resourcesIn({modules}: Estate): PlacedResource[] {
  return modules.flatMap((module) => [...module.resources.values()].map((resource) => ({resource, module})))
}

interface ChildBlock {
  readonly child: PlacedResource
  /** The blocks that it is seen to take its parent from. */
  readonly parents: readonly ResourceDeclaration[]
}

const childrenByType = new WeakMap<Estate, Map<string, readonly ChildBlock[]>>()

/** The blocks of a child type, but for those whose parent is seen to be another block. */
export function childBlocksOf(parent: ResourceDeclaration, childType: string, estate: Estate): PlacedResource[] {
  const known = remembered(childrenByType, estate, () => new Map<string, readonly ChildBlock[]>())
  return remembered(known, childType, () => childBlocksIn(estate, childType))
    .filter(({parents}) => parents.length === 0 || parents.includes(parent))
    .map(({child}) => child)
}

function childBlocksIn(estate: Estate, childType: string): ChildBlock[] {
  const parentType = armKey(childType.slice(0, childType.lastIndexOf('/')))
  return blocksOfType(childType, estate).map((child) => {
    const {resource, module} = child
    const names = resource.type === 'azapi_resource' ? ['parent_id'] : resource.block.attributes.map(({name}) => name)
    const parents = names
      .flatMap((name) => estate.originsOfArgument(module, resource, name))
      .filter(
        ({resource: {block}, attribute = 'id'}) => armTypeOf(block) === parentType && /^(id|name)$/.test(attribute),
      )
    return {child, parents: parents.map((origin) => origin.resource)}
  })
}
