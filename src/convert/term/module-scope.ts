import type {Declaration, Module} from '../../config/module-tree.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {asTraversal, stepName} from '../../hcl/walk.js'
import {constantOf, isLiteral, memberOf, unwrapped, variable} from './build.js'
import {ANY, eitherOf, FILLED_TEXT, type Shape, shaped, shapeOf} from './shape.js'
import {type Bindings, substitute} from './substitute.js'

const withMembers = (member: (name: string) => Shape | undefined): Shape => ({type: 'map', nullable: false, member})

/** Ends the search through locals that refer to each other. */
const MAX_HOPS = 50

const ALWAYS_SET = new Set(['id', 'location', 'name', 'resource_group_name'])
const INSTANCE = withMembers((name) => (ALWAYS_SET.has(name) ? FILLED_TEXT : ANY))

/** The names that a module's expressions start from, each with what is certain of its value. */
export class ModuleScope {
  readonly bindings: Bindings
  readonly #locals = new Map<string, Expression | undefined>()

  constructor(readonly module: Module) {
    const roots = new Map([
      ['var', withMembers((name) => inputShape(module.variables.get(name)))],
      ['local', withMembers((name) => shapeOf(this.local(name) ?? variable(name)))],
    ])
    for (const {mode, type} of module.resources.values()) {
      if (mode === 'managed') {
        roots.set(
          type,
          withMembers((name) => resourceShape(module.resources.get(`${type}.${name}`))),
        )
      }
    }
    this.bindings = new Map([...roots].map(([name, shape]) => [name, shaped(variable(name), shape)]))
  }

  /** A local's definition. Undefined while it is being resolved, so that a cycle ends. */
  local(name: string): Expression | undefined {
    if (!this.#locals.has(name)) {
      const value = this.module.locals.get(name)?.attribute.value
      this.#locals.set(name, undefined).set(name, value && substitute(value, this.bindings))
    }
    return this.#locals.get(name)
  }

  /** Looks through parentheses, `"${ }"` and locals to the expression behind them. */
  definitionOf(expression: Expression, seen: readonly string[] = []): Expression {
    const node = unwrapped(expression)
    const [part] = node.kind === 'template' && node.parts.length === 1 ? node.parts : []
    if (part?.kind === 'interpolation') return this.definitionOf(part.value, seen)
    const member =
      node.kind === 'attribute' &&
      asTraversal(node)?.root === 'local' &&
      memberOf(this.definitionOf(node.target, seen), node.name)
    if (member && seen.length < MAX_HOPS) return this.definitionOf(member, [...seen, ''])
    const name = nameUnder('local', node)
    const definition = name === undefined || seen.includes(name) ? undefined : this.local(name)
    return definition && name ? this.definitionOf(definition, [...seen, name]) : node
  }
}

/** The `x` of an expression that is exactly `root.x`. */
export function nameUnder(root: string, expression: Expression): string | undefined {
  const traversal = asTraversal(unwrapped(expression))
  return traversal?.root === root && traversal.steps.length === 1 ? stepName(traversal.steps[0]) : undefined
}

function resourceShape(resource: Declaration | undefined): Shape {
  if (resource && attributeOf(resource.block, 'count')) return {type: 'list', nullable: false, element: INSTANCE}
  if (resource && attributeOf(resource.block, 'for_each')) return {type: 'map', nullable: false, element: INSTANCE}
  return INSTANCE
}

/** A caller may pass null for any input that does not forbid it, whatever its default. */
function inputShape(input: Declaration | undefined): Shape {
  const setting = (name: string): Expression | undefined => input && attributeOf(input.block, name)?.value
  const type = setting('type')
  const fallback = setting('default')
  const nullable = setting('nullable')
  const untyped: Shape = fallback && shapeOf(fallback).type === 'number' ? {...ANY, type: 'mixed'} : ANY
  const shape = type ? constraintShape(type) : untyped
  return {...shape, nullable: !(nullable && isLiteral(nullable, false)), blank: fallback && isLiteral(fallback, '')}
}

function constraintShape(constraint: Expression): Shape {
  const node = unwrapped(constraint)
  if (node.kind === 'variable' && (node.name === 'bool' || node.name === 'number' || node.name === 'string')) {
    return {type: node.name, nullable: true}
  }
  const [first, fallback] = node.kind === 'call' ? node.args : []
  if (node.kind !== 'call' || !first) return ANY
  if (node.name === 'optional') {
    const hasDefault = fallback !== undefined && !isLiteral(fallback, null)
    return {...constraintShape(first), nullable: !hasDefault, blank: hasDefault && isLiteral(fallback, '')}
  }
  if (node.name === 'list' || node.name === 'map' || node.name === 'set') {
    return {type: node.name, nullable: true, element: constraintShape(first)}
  }
  if (first.kind !== 'object') return ANY
  const members = new Map(first.items.map(({key, value}) => [constantOf(key), constraintShape(value)]))
  return {type: 'map', nullable: true, element: eitherOf([...members.values()]), member: (name) => members.get(name)}
}
