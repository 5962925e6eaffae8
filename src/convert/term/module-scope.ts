import type {Module} from '../../config/module-tree.js'
import type {Expression} from '../../hcl/syntax.js'
import {asTraversal, stepName, traversalsIn} from '../../hcl/walk.js'
import {memberOf, unwrapped, variable} from './build.js'
import {inputShape} from './input-shape.js'
import {resourceShape} from './instance-shape.js'
import {ANY, recordOf, type Shape, shaped, shapeOf} from './shape.js'
import {type Bindings, substitute} from './substitute.js'

/** Whoever looks behind a local follows each branch of its conditionals, and locals can double those at every step. */
const MOST_BRANCHES = 16
const MOST_INLINED = 200

/** The names that a module's expressions start from, each with what is certain of its value. */
export class ModuleScope {
  #bindings: Bindings | undefined
  readonly #locals = new Map<string, Expression | undefined>()
  readonly #definitions = new Map<Expression, Expression>()
  readonly #reads = new Map<string, number>()
  readonly #branches = new Map<Expression, number>()

  constructor(readonly module: Module) {}

  get bindings(): Bindings {
    return (this.#bindings ??= new Map(this.#roots().map(([name, shape]) => [name, shaped(variable(name), shape)])))
  }

  #roots(): [string, Shape][] {
    const {variables, resources} = this.module
    const blocksUnder = (prefix: string): Shape =>
      recordOf((name) => {
        const resource = resources.get(`${prefix}.${name}`)
        return resource && resourceShape(resource)
      })
    const input = (name: string): Shape => {
      const block = variables.get(name)?.block
      return block ? inputShape(block) : ANY
    }
    const types = new Set([...resources.values()].flatMap(({mode, type}) => (mode === 'managed' ? [type] : [])))
    return [
      ['var', recordOf(input)],
      ['local', recordOf((name) => shapeOf(this.local(name) ?? variable(name)))],
      ['data', recordOf((type) => blocksUnder(`data.${type}`))],
      ...[...types].map((type): [string, Shape] => [type, blocksUnder(type)]),
    ]
  }

  /** A local's definition. Undefined while it is being resolved, so that a cycle ends. */
  local(name: string): Expression | undefined {
    if (!this.#locals.has(name)) {
      const value = this.module.locals.get(name)?.attribute.value
      this.#locals.set(name, undefined).set(name, value && substitute(value, this.bindings))
    }
    return this.#locals.get(name)
  }

  /** The same, if it is fit to be written out in the place of its name, with the locals that it reads in turn. */
  inlinable(name: string): Expression | undefined {
    return this.#readsThrough(name) <= MOST_INLINED ? this.local(name) : undefined
  }

  #readsThrough(name: string): number {
    if (!this.#reads.has(name)) {
      const definition = this.local(name)
      const reads = (definition ? traversalsIn(definition) : []).filter(({root}) => root === 'local')
      const count = (): number => reads.reduce((sum, {steps}) => sum + this.#readsThrough(stepName(steps[0]) ?? ''), 1)
      this.#reads.set(name, Infinity).set(name, count())
    }
    return this.#reads.get(name) ?? Infinity
  }

  /** Looks through parentheses, `"${ }"` and locals to the expression behind them. */
  definitionOf(expression: Expression): Expression {
    const node = unwrapped(expression)
    // Set first, so that a local which leads back to itself ends.
    if (!this.#definitions.has(node)) this.#definitions.set(node, node).set(node, this.#behind(node) ?? node)
    return this.#definitions.get(node) ?? node
  }

  #behind(node: Expression): Expression | undefined {
    const [part] = node.kind === 'template' && node.parts.length === 1 ? node.parts : []
    if (part?.kind === 'interpolation') return this.definitionOf(part.value)
    if (node.kind !== 'attribute' || asTraversal(node)?.root !== 'local') return undefined
    const named = nameUnder('local', node) ? this.local(node.name) : memberOf(this.definitionOf(node.target), node.name)
    return named && this.#branchesOf(named) <= MOST_BRANCHES ? this.definitionOf(named) : undefined
  }

  #branchesOf(expression: Expression): number {
    const node = this.definitionOf(expression)
    if (node.kind !== 'conditional') return 1
    if (!this.#branches.has(node)) {
      this.#branches.set(node, Infinity).set(node, this.#branchesOf(node.then) + this.#branchesOf(node.otherwise))
    }
    return this.#branches.get(node) ?? 1
  }
}

/** The `x` of an expression that is exactly `root.x`. */
export function nameUnder(root: string, expression: Expression): string | undefined {
  const traversal = asTraversal(unwrapped(expression))
  return traversal?.root === root && traversal.steps.length === 1 ? stepName(traversal.steps[0]) : undefined
}
