import {type CallDeclaration, isRewritable, type Module} from '../../config/module-tree.js'
import {attributeOf, type Block, stringArgument} from '../../hcl/syntax.js'
import type {Estate} from '../analysis/estate.js'
import {freshName, isLiteral} from '../term/build.js'
import {nameUnder} from '../term/module-scope.js'
import {providerBlocks} from './providers.js'

// A parent id that comes from a data source turns unknown under a module's `depends_on`, and an unknown parent plans
// a replacement. So a module takes what it needs to know of its place in Azure as inputs.

export const INPUT_DESCRIPTIONS = {
  group: 'The id of the resource group that holds the resources.',
  subscription: 'The id of the subscription that holds the resource groups, as a GUID.',
} as const

export type InputKind = keyof typeof INPUT_DESCRIPTIONS

/** How a module learns where its resources go. */
export interface Interface {
  /** Terraform is run in it, so its outputs are a state's. */
  readonly isRoot: boolean
  /** A caller could hold it back with `depends_on`. The source of a Terragrunt unit may be both this and a root. */
  readonly isCallable: boolean
  /** Its inputs cannot change. */
  readonly isFixed: boolean
  /** The input that names its resource group. */
  readonly groupName: string | undefined
  /** The names that new inputs take, or took in an earlier run. */
  readonly names: Readonly<Record<InputKind, string>>
}

/** What a caller must now pass. */
export interface InputChanges {
  readonly required: Partial<Record<InputKind, string>>
  readonly added: readonly string[]
  readonly groupName: string | undefined
  readonly dropsGroupName: boolean
}

export function aliasPassedBy(call: CallDeclaration): string | undefined {
  return call.providers?.get('azurerm')?.split('.')[1]
}

export class Interfaces {
  readonly #known = new Map<Module, Interface>()

  constructor(
    private readonly estate: Estate,
    private readonly keepInputs: boolean,
    private readonly topsAreRoots = false,
  ) {}

  of(module: Module): Interface {
    const known = this.#known.get(module) ?? this.#describe(module)
    this.#known.set(module, known)
    return known
  }

  #describe(module: Module): Interface {
    const nodes = this.estate.nodesOf(module)
    const hasBackend = module.settings.some(
      ({block, file}) => !file.suppliedBy && block.blocks.some(({type}) => type === 'backend' || type === 'cloud'),
    )
    const isTop = this.topsAreRoots && nodes.some(({caller}) => !caller)
    const hasProvider = providerBlocks(module, 'azurerm').some(({file}) => !file.suppliedBy)
    const isCallable = !isTop && !hasBackend && !hasProvider && module.unit?.dir !== module.dir
    const cannotPass = nodes.some(({caller}) => {
      if (!caller) return module.unit?.isEditable === false
      const above = this.of(caller.node.module)
      if (!isRewritable(caller.call)) return true
      return above.isCallable && (above.isFixed || aliasPassedBy(caller.call) !== undefined)
    })
    const nameFor = (kind: InputKind, ...wanted: string[]): string =>
      earlierInput(module, kind) ??
      wanted.find((name) => !module.variables.has(name)) ??
      freshName(wanted.at(-1) ?? '', (name) => module.variables.has(name))
    return {
      isRoot: !isCallable || module.unit !== undefined,
      isCallable,
      isFixed: this.keepInputs || cannotPass,
      groupName: isCallable ? groupNameInput(module) : undefined,
      names: {
        group: nameFor('group', 'parent_id', 'resource_group_id', 'parent_resource_group_id'),
        subscription: nameFor('subscription', 'subscription_id', 'parent_subscription_id'),
      },
    }
  }
}

export function earlierInput(module: Module, kind: InputKind): string | undefined {
  const descriptionOf = (block: Block): string | undefined => stringArgument(block, 'description')
  return [...module.variables].find(([, {block}]) => descriptionOf(block) === INPUT_DESCRIPTIONS[kind])?.[0]
}

/** An input that may be left null is not one that every resource can be placed by. */
export function groupNameInput(module: Module): string | undefined {
  const passed = [...module.resources.values(), ...module.calls.values()].flatMap(({block}) => {
    const value = attributeOf(block, 'resource_group_name')?.value
    return (value && nameUnder('var', value)) ?? []
  })
  return ['resource_group_name', ...passed].find((name) => {
    const declared = module.variables.get(name)
    const fallback = declared && attributeOf(declared.block, 'default')?.value
    return (
      declared !== undefined &&
      isRewritable(declared) &&
      !(fallback && (isLiteral(fallback, null) || isLiteral(fallback, '')))
    )
  })
}

/** Once an earlier run has taken the group's input out of a module, only an argument's name tells that it was one. */
export const seemsToNameGroup = (argument: string): boolean => /group|(^|_)rg(_|$)/.test(argument)
