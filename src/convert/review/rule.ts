import type {Module, ModuleNode, ResourceDeclaration} from '../../config/module-tree.js'
import {stringOf} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import {splitVersionedType} from '../../model/arm-id.js'
import {argumentOf} from '../draft/block.js'
import {NULL} from '../term/build.js'
import {attributesOf} from './input-types.js'

export interface Breach {
  /** Within the module: a block's address, `var.name`, `output.name` or a file's name. */
  readonly address: string
  readonly reason: string
}

/** A rule of the specification of Azure Verified Modules, as a test of one folder's code. */
export interface Rule {
  readonly id: string
  readonly asks: string
  /** Whether it holds for examples too. */
  readonly reachesExamples?: true
  breachesIn(node: ModuleNode): Breach[]
}

const MANAGED = /^azapi_(data_plane_resource|resource|resource_action|update_resource)$/

export const azapiResourcesOf = ({resources}: Module): ResourceDeclaration[] =>
  [...resources.values()].filter(({mode, type}) => mode === 'managed' && MANAGED.test(type))

/** The key of `resource_types` that gives the block its type. */
export function typeKeyOf({block}: ResourceDeclaration): string | undefined {
  const {root, steps = []} = asTraversal(argumentOf(block, 'type') ?? NULL) ?? {}
  return root === 'var' && stepName(steps[0]) === 'resource_types' ? stepName(steps[1]) : undefined
}

/** With no API version. */
export function armTypeOf(resource: ResourceDeclaration, module: Module): string | undefined {
  const key = typeKeyOf(resource)
  const slot = attributesOf(argumentOf(module.variables.get('resource_types')?.block, 'type')).get(key ?? '')
  const versioned = stringOf(slot?.fallback ?? argumentOf(resource.block, 'type'))
  return versioned && splitVersionedType(versioned).type
}
