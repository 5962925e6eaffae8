import {type Attribute, attributeOf, type Block, type Expression, type ExpressionOf} from '../../hcl/syntax.js'
import {type LoopNames, loopOver} from '../mapping/iterate.js'
import {mapExpression} from '../mapping/materialize.js'
import {type Clause, ifClause} from '../mapping/value.js'
import {allOf} from '../term/assumptions.js'
import {
  call,
  index,
  isLiteral,
  literal,
  mentions,
  object,
  reference,
  sameText,
  unwrapped,
  variable,
} from '../term/build.js'
import {binary, conditional, not} from '../term/fold-constants.js'
import {elementOf, NUMBER, type Shape, shaped, shapeOf, TEXT} from '../term/shape.js'
import {type Bindings, iteration, rebound, substitute} from '../term/substitute.js'
import {newArgument} from './block.js'

export type Repetition =
  | {readonly kind: 'count' | 'for_each'; readonly expression: Expression}
  | {readonly kind: 'single'; readonly expression?: undefined}

export const SINGLE: Repetition = {kind: 'single'}
export const EACH_KEY = shaped(reference('each', 'key'), TEXT)
export const EACH_VALUE = reference('each', 'value')
export const COUNT_INDEX = shaped(reference('count', 'index'), NUMBER)

export function repetitionOf(block: Block, bindings: Bindings = new Map()): Repetition {
  for (const kind of ['count', 'for_each'] as const) {
    const value = attributeOf(block, kind)?.value
    if (value) return {kind, expression: substitute(value, bindings)}
  }
  return SINGLE
}

/** The `count` or `for_each` of a new block that repeats so. */
export function repetitionArguments({kind, expression}: Repetition): Attribute[] {
  return expression ? [newArgument(kind, expression)] : []
}

/** The bindings inside a block, where `each` or `count` has a shape. */
export function bindingsWithin({kind, expression}: Repetition, bindings: Bindings): Bindings {
  const record = (name: string, member: Shape['member']): Expression =>
    shaped(variable(name), {type: 'map', nullable: false, member})
  if (kind === 'count') return rebound(bindings, {count: record('count', () => NUMBER)})
  if (kind === 'single') return bindings
  const value = shapeOf(expression).type === 'set' ? TEXT : elementOf(shapeOf(expression))
  return rebound(bindings, {each: record('each', (name) => (name === 'key' ? TEXT : value))})
}

/** The key of the current instance, inside its own block. */
export function ownKey({kind}: Repetition): Expression | undefined {
  return {count: COUNT_INDEX, for_each: EACH_KEY, single: undefined}[kind]
}

export function instanceOf(resource: Expression, key: Expression | undefined): Expression {
  return key ? {kind: 'index', target: resource, key} : resource
}

/** The loop of `{ for k, v in all : k => v if … }`, which keeps some of a collection's elements as they are. */
function asFilter(collection: Expression): ExpressionOf<'for'> | undefined {
  const node = unwrapped(collection)
  if (node.kind !== 'for' || !node.key || node.keyName === undefined || node.grouped) return undefined
  return sameText(node.key, variable(node.keyName)) && sameText(node.value, variable(node.valueName)) ? node : undefined
}

/** What `each` or `count` stands for in the instance that has this key. */
export function bindingsAt({kind, expression}: Repetition, key: Expression): Record<string, Expression> {
  if (kind === 'single') return {}
  if (kind === 'count') return {count: object([['index', key]])}
  const filtered = asFilter(expression)?.collection
  const collection = filtered && shapeOf(filtered).type === 'map' ? filtered : expression
  const {type} = shapeOf(collection)
  if (type === 'set') return {each: iteration(key, key)}
  // What may be a set cannot be indexed.
  const map = type === 'map' ? collection : mapExpression([loopOver(collection, {keyName: 'key', valueName: 'value'})])
  return {each: iteration(key, index(map, key))}
}

/** The condition of `count = condition ? 1 : 0`. */
export function switchOf({kind, expression}: Repetition): Expression | undefined {
  const node = kind === 'count' ? unwrapped(expression) : undefined
  if (node && isLiteral(node, 1)) return literal(true)
  if (node?.kind !== 'conditional') return undefined
  if (isLiteral(node.then, 1) && isLiteral(node.otherwise, 0)) return node.condition
  return isLiteral(node.then, 0) && isLiteral(node.otherwise, 1) ? not(node.condition) : undefined
}

/** A block's instances as the clauses of a loop, for use outside the block. */
export interface Instances {
  readonly clauses: readonly Clause[]
  readonly key: Expression | undefined
  readonly bindings: Readonly<Record<string, Expression>>
}

export function instancesOf(repetition: Repetition, names: LoopNames): Instances {
  if (repetition.kind === 'single') return {clauses: [], key: undefined, bindings: {}}
  if (repetition.kind === 'for_each') {
    const {clauses, item, key} = loopOver(repetition.expression, names)
    const text = shaped(key, TEXT)
    return {
      clauses,
      key: text,
      bindings: {each: iteration(text, shapeOf(repetition.expression).type === 'set' ? text : item)},
    }
  }
  const condition = switchOf(repetition)
  if (condition) return {clauses: [ifClause(condition)], key: literal(0), bindings: bindingsAt(repetition, literal(0))}
  const {clauses, item} = loopOver(call('range', repetition.expression), names)
  return {clauses, key: item, bindings: bindingsAt(repetition, item)}
}

/** The repetition of a block that exists for those instances of another where a condition holds. */
export interface Narrowed {
  readonly repetition: Repetition
  /** Its key, in the terms of the other block. */
  readonly key: Expression | undefined
  /** For expressions that move from the other block into it. */
  readonly bindings: Bindings
}

export function narrowed(repetition: Repetition, condition: Expression): Narrowed {
  const key = ownKey(repetition)
  const bindings = new Map<string, Expression>()
  if (isLiteral(condition, true)) return {repetition, key, bindings}
  if (repetition.kind !== 'for_each' && !mentions(condition, 'count')) {
    // The condition reads the block's arguments, which may fail where it has no instance.
    const all = repetition.expression ?? literal(1)
    const isOn = switchOf(repetition)
    const exists = isOn ?? binary('>', all, literal(0))
    const expression = conditional(allOf([exists, condition]), isOn ? literal(1) : all, literal(0))
    return {repetition: {kind: 'count', expression}, key: key ?? literal(0), bindings}
  }
  const isCount = repetition.kind === 'count'
  const given = isCount ? call('range', repetition.expression) : (repetition.expression ?? object([]))
  const filter = asFilter(given)
  const all = loopOver(filter?.collection ?? given, {keyName: 'key', valueName: 'value'})
  const inLoop = rebound(bindings, isCount ? bindingsAt(repetition, all.item) : {each: iteration(all.key, all.item)})
  const inFilter = rebound(bindings, {[filter?.keyName ?? '']: all.key, [filter?.valueName ?? '']: all.item})
  const conditions = [
    ...(filter?.condition ? [substitute(filter.condition, inFilter)] : []),
    substitute(condition, inLoop),
  ]
  const expression = mapExpression([{...all, clauses: [...all.clauses, ...conditions.map(ifClause)]}])
  const moved = isCount ? rebound(bindings, bindingsAt(repetition, EACH_VALUE)) : bindings
  return {repetition: {kind: 'for_each', expression}, key, bindings: moved}
}
