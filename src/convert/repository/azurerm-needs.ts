import {dirname} from 'node:path'

import type {CallDeclaration, Module, ModuleNode, ModuleTree} from '../../config/module-tree.js'
import {placeIn} from '../../hcl/source-text.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {childrenOf, expressionsIn} from '../../hcl/walk.js'
import type {Place} from '../../model/diagnostic.js'
import {addressInModule} from '../../model/text/address-in-module.js'
import type {StayedBlock} from '../outcome.js'

/** Something that keeps the azurerm provider in a repository. */
export interface AzurermNeed {
  /** `code` is a block or a function in the repository. The others are calls of modules from elsewhere. */
  readonly kind: 'code' | 'module' | 'unread-module'
  /** An address, a function, or a module's source. */
  readonly name: string
  readonly place: Place
}

/** All that is not among the blocks that stay. */
export function azurermNeeds(trees: readonly ModuleTree[], stayed: readonly StayedBlock[]): AzurermNeed[] {
  const nodes = new Map(trees.flatMap((tree) => tree.nodes.map((node) => [node.module.dir, node] as const)))
  const listed = new Set(stayed.map(({address, place}) => `${dirname(place.file)} ${addressInModule(address)}`))
  return [...nodes.values()]
    .filter(({module}) => !module.downloaded)
    .flatMap((node) => [
      ...ownNeeds(node.module).filter(({name}) => !listed.has(`${node.module.dir} ${name}`)),
      ...callNeeds(node),
    ])
}

/** Nearly every AVM example calls these two. No release of either has azurerm: naming to 0.4.3, and regions to 0.12.0. */
export const isKnownFreeOfAzurerm = ({source}: CallDeclaration): boolean =>
  /^(registry\.(terraform\.io|opentofu\.org)\/)?Azure\/(naming|avm-utl-regions)\/azurerm$/i.test(source)

/** Whether the module, or one below it, has anything that azurerm serves. One that is not installed may. */
export function usesAzurerm(node: ModuleNode): boolean {
  const {module, children} = node
  const isUnread = (call: CallDeclaration): boolean => !children.has(call.name) && !isKnownFreeOfAzurerm(call)
  return (
    ownNeeds(module).length > 0 || [...module.calls.values()].some(isUnread) || [...children.values()].some(usesAzurerm)
  )
}

/** The blocks and functions of azurerm in a module's own files. */
export function ownNeeds({files}: Module): AzurermNeed[] {
  return files.flatMap((file) =>
    file.blocks.flatMap((top) => {
      const blocks = top.type === 'check' ? top.blocks : [top]
      const names = [...blocks.flatMap(azurermAddress), ...new Set(expressionsIn(top).flatMap(azurermFunctions))]
      return names.map((name): AzurermNeed => ({kind: 'code', name, place: placeIn(file, top.span.start)}))
    }),
  )
}

function azurermAddress({type, labels}: Block): string[] {
  if (!['action', 'data', 'ephemeral', 'resource'].includes(type) || !labels[0]?.startsWith('azurerm_')) return []
  return [[...(type === 'resource' ? [] : [type]), ...labels].join('.')]
}

function azurermFunctions(node: Expression): string[] {
  const own = node.kind === 'call' && node.name.startsWith('provider::azurerm::') ? [node.name] : []
  return [...own, ...childrenOf(node).flatMap(azurermFunctions)]
}

function callNeeds({module, children}: ModuleNode): AzurermNeed[] {
  return [...module.calls.values()].flatMap((call): AzurermNeed[] => {
    const {name, source, place} = call
    const child = children.get(name)
    if (!child) return isKnownFreeOfAzurerm(call) ? [] : [{kind: 'unread-module', name: source, place}]
    return child.module.downloaded && usesAzurerm(child) ? [{kind: 'module', name: source, place}] : []
  })
}
