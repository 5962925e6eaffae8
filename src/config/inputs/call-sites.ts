import {type Attribute, attributeOf} from '../../hcl/syntax.js'
import type {CallDeclaration, Module, ModuleNode, ModuleTree} from '../module-tree.js'

/** A module call in the user's own code. */
export interface CallSite {
  /** Such as `module.network.module.vnet`. */
  readonly name: string
  readonly caller: ModuleNode
  readonly call: CallDeclaration
  /** The module that is called. */
  readonly module: Module
}

const CALL_ARGUMENTS = new Set(['count', 'depends_on', 'for_each', 'lifecycle', 'providers', 'source', 'version'])

/** Each once, though the module that holds it may be called many times. */
export function callSites({nodes}: ModuleTree): CallSite[] {
  const sites = nodes.flatMap(({path, module, caller}) => {
    if (!caller || caller.node.module.downloaded) return []
    return [{name: path.map((name) => `module.${name}`).join('.'), caller: caller.node, call: caller.call, module}]
  })
  return [...new Map(sites.toReversed().map((site) => [site.call, site])).values()].reverse()
}

export function unknownInputs({call, module}: CallSite): Attribute[] {
  return call.block.attributes.filter(({name}) => !CALL_ARGUMENTS.has(name) && !module.variables.has(name))
}

export function missingInputs({call, module}: CallSite): string[] {
  const required = [...module.variables].filter(([, {block}]) => !attributeOf(block, 'default'))
  return required.map(([name]) => name).filter((name) => !attributeOf(call.block, name))
}
