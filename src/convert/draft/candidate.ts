import {entryOf} from '../../catalog/entries.js'
import type {Entry} from '../../catalog/entry.js'
import type {Major} from '../../catalog/majors.js'
import {type Fields, schemaOf} from '../../catalog/schema.js'
import {textOf} from '../../config/declarations.js'
import {isRepeated} from '../../config/meta-arguments.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Expression, type SplatStep} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import {nameReadBy} from '../analysis/reads.js'
import {literal, reference, unwrapped} from '../term/build.js'

/** An azurerm resource block that the catalogue knows. */
export interface Candidate<Kind extends Entry = Entry> {
  readonly resource: ResourceDeclaration
  readonly entry: Kind
  readonly fields: Fields
  /** Set where the entry was worked out from the live resource. */
  readonly live?: {
    /** The arguments that the code sets and no mapping carries. */
    readonly frozen: readonly string[]
    /** Ids of other blocks, by the names under which the mappings read them. */
    readonly references: ReadonlyMap<string, Expression>
  }
}

export function isAzurerm({mode, type}: ResourceDeclaration): boolean {
  return mode === 'managed' && type.startsWith('azurerm_')
}

export function candidateOf(resource: ResourceDeclaration, major?: Major): Candidate | undefined {
  const entry = isAzurerm(resource) ? entryOf(resource.type, major) : undefined
  const fields = entry && schemaOf(resource.type, major)
  return entry && fields && {resource, entry, fields}
}

export function referenceTo({type, name}: ResourceDeclaration): Expression {
  return reference(type, name)
}

/** The alias in its `provider` argument. */
export function providerAliasOf({block}: ResourceDeclaration): string | undefined {
  const provider = attributeOf(block, 'provider')?.value
  return provider && textOf(provider).split('.')[1]
}

/** A reference to a managed resource, split at the instance. */
export interface ResourceReference {
  readonly resource: ResourceDeclaration
  /** Undefined for a resource with one instance, and for a reference to all instances. */
  readonly key: Expression | undefined
  readonly isInstance: boolean
  readonly steps: readonly SplatStep[]
}

export function resourceReference(expression: Expression, module: Module): ResourceReference | undefined {
  const traversal = asTraversal(unwrapped(expression))
  const resource = traversal && module.resources.get(`${traversal.root}.${stepName(traversal.steps[0])}`)
  return resource && splitAtInstance(resource, traversal.steps.slice(1))
}

/** The same for a data source. */
export function dataReference(expression: Expression, module: Module): ResourceReference | undefined {
  const traversal = asTraversal(unwrapped(expression))
  const resource = traversal?.root === 'data' ? module.resources.get(nameReadBy(traversal)) : undefined
  return resource && traversal && splitAtInstance(resource, traversal.steps.slice(2))
}

function splitAtInstance(resource: ResourceDeclaration, steps: readonly SplatStep[]): ResourceReference {
  const [step, ...rest] = steps
  if (!isRepeated(resource)) return {resource, key: undefined, isInstance: true, steps}
  if (!step || step.kind === 'splat') return {resource, key: undefined, isInstance: false, steps}
  return {resource, key: step.kind === 'index' ? step.key : literal(step.name), isInstance: true, steps: rest}
}

/** The reference, if it reads exactly this attribute of one instance. */
export function attributeReference(
  expression: Expression,
  module: Module,
  name: string,
): ResourceReference | undefined {
  const found = resourceReference(expression, module)
  return found?.isInstance && found.steps.length === 1 && stepName(found.steps[0]) === name ? found : undefined
}
