import type {Module, ModuleNode, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf} from '../../hcl/syntax.js'
import type {Estate} from './estate.js'
import {topOf} from './nodes.js'
import {nameReadBy, readsOf} from './reads.js'

// Terraform reads a data source only during the apply if it names a resource that has a change pending, or if a
// `depends_on` around it does. All that it feeds is then unknown in the plan.

const isRoot = ({files, settings, unit}: Module): boolean =>
  unit !== undefined ||
  files.some(({blocks}) => blocks.some(({type}) => type === 'provider')) ||
  settings.some(({block}) => block.blocks.some(({type}) => type === 'backend' || type === 'cloud'))

/** Whether code that is out of sight may call it. */
export function hasUnseenCallers(module: Module, estate: Estate): boolean {
  if (estate.isShared(module)) return true
  return !estate.isOfRoots && estate.nodesOf(module).some((node) => !isRoot(topOf(node).module))
}

const isHeldBack = ({caller}: ModuleNode): boolean =>
  caller !== undefined && (attributeOf(caller.call.block, 'depends_on') !== undefined || isHeldBack(caller.node))

export const isSeenHeldBack = (module: Module, estate: Estate): boolean => estate.nodesOf(module).some(isHeldBack)

/** Whether a `depends_on` on a call, in sight or not, can put off the module's data sources. */
export function mayBeHeldBack(module: Module, estate: Estate): boolean {
  return hasUnseenCallers(module, estate) || isSeenHeldBack(module, estate)
}

const homes = new WeakMap<Estate, Map<ResourceDeclaration, Module>>()

export function moduleOf(resource: ResourceDeclaration, estate: Estate): Module {
  const known =
    homes.get(estate) ??
    new Map(estate.modules.flatMap((module) => [...module.resources.values()].map((one) => [one, module] as const)))
  homes.set(estate, known)
  const module = known.get(resource)
  if (!module) throw new Error(`${resource.type}.${resource.name} is no resource of the estate.`)
  return module
}

/** Whether a mere edit of some resource can put this data source off. */
export function mayBePutOff(data: ResourceDeclaration, estate: Estate): boolean {
  const module = moduleOf(data, estate)
  return (
    mayBeHeldBack(module, estate) ||
    attributeOf(data.block, 'depends_on') !== undefined ||
    readsOf(data.block).some((read) => module.resources.get(nameReadBy(read))?.mode === 'managed')
  )
}
