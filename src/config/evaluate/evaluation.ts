import type {ModuleAddress, ResourceAddress} from '../../model/address.js'
import {blockIdOf, type ModuleNode, type ModuleTree, type ResourceDeclaration} from '../module-tree.js'
import {ModuleInstance, type ModuleSurroundings} from './module-instance.js'
import type {ResourceInstance} from './resource-instance.js'

/** A resource block whose instances cannot be listed, because its own keys or a module's are unknown. */
export interface OpenBlock {
  /** The deepest module instance above it that is certain. */
  readonly within: ModuleAddress
  readonly node: ModuleNode
  readonly declaration: ResourceDeclaration
}

export interface Listing {
  readonly instances: ResourceInstance[]
  readonly open: OpenBlock[]
}

type Wanted = (declaration: ResourceDeclaration) => boolean

/** What a configuration declares, as far as can be told with no provider. It is lazy, and it never guesses. */
export class Evaluation {
  readonly root: ModuleInstance

  constructor(
    readonly tree: ModuleTree,
    readonly surroundings: ModuleSurroundings,
  ) {
    this.root = new ModuleInstance(tree.root, [], surroundings)
  }

  /** Undefined when unknown keys, or a module that is not installed, leave it open. */
  declares(address: ResourceAddress): boolean | undefined {
    let module = this.root
    let certain = true
    for (const {name, key} of address.module) {
      const call = module.call(name)
      if (!call) return module.node.module.calls.has(name) ? undefined : false
      const has = call.has(key)
      if (has === false) return false
      certain &&= has === true
      module = call.instance(key)
    }
    const resource = module.resource(blockIdOf(address))
    const has = resource ? resource.has(address.key) : false
    return certain || has === false ? has : undefined
  }

  /** The deepest module instance on the path that may still be declared. */
  nearestModule(address: ModuleAddress): ModuleInstance {
    let module = this.root
    for (const {name, key} of address) {
      const call = module.call(name)
      if (!call || call.has(key) === false) break
      module = call.instance(key)
    }
    return module
  }

  /** The instance as it would be under the address's keys, declared or not. Undefined if there is no such block. */
  instanceAt(address: ResourceAddress): ResourceInstance | undefined {
    const module = address.module.reduce<ModuleInstance | undefined>(
      (caller, {name, key}) => caller?.call(name)?.instance(key),
      this.root,
    )
    return module?.resource(blockIdOf(address))?.instance(address.key)
  }

  /** Every instance of the wanted blocks, in a module instance and those below it. */
  list(wanted: Wanted, within: ModuleInstance = this.root): Listing {
    const listing: Listing = {instances: [], open: []}
    const visit = (module: ModuleInstance): void => {
      for (const [id, declaration] of module.node.module.resources) {
        if (!wanted(declaration)) continue
        const instances = module.resource(id)?.instances()
        if (!instances) listing.open.push({within: module.address, node: module.node, declaration})
        for (const instance of instances ?? []) listing.instances.push(instance)
      }
      for (const [name, child] of module.node.children) {
        const instances = module.call(name)?.instances()
        if (instances) instances.forEach(visit)
        else listing.open.push(...blocksUnder(child, wanted).map((block) => ({within: module.address, ...block})))
      }
    }
    visit(within)
    return listing
  }
}

function blocksUnder(node: ModuleNode, wanted: Wanted): Omit<OpenBlock, 'within'>[] {
  const own = [...node.module.resources.values()].filter(wanted).map((declaration) => ({node, declaration}))
  return [...own, ...[...node.children.values()].flatMap((child) => blocksUnder(child, wanted))]
}
