import type {Expression, ExpressionOf} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, mapChildren} from '../../../hcl/walk.js'
import {
  call,
  constantOf,
  index,
  isBuilt,
  isLiteral,
  literal,
  mentions,
  NULL,
  reference,
  sameText,
  tuple,
  unwrapped,
  variable,
} from '../../term/build.js'
import {binary} from '../../term/fold-constants.js'
import {ownShapeOf, shapeOf} from '../../term/shape.js'
import {LONGEST_REPEAT, textOf} from './occurrences.js'

/** Writes `x == null ? null : { id = x }` as `one([for id in x[*] : { id = id }])`, where `x` is a long reference. */
export function withOneReadEach(node: Expression): Expression {
  if (!isBuilt(node)) return node
  const loop = node.kind === 'conditional' ? (asLoop(node) ?? asFilter(node)) : undefined
  return loop ?? (keepsTypes(node) ? mapChildren(node, withOneReadEach) : node)
}

/** `one([])` is a null of no type, so it must not stand where Terraform looks for a type that several values share. */
function keepsTypes(node: Expression): boolean {
  if (node.kind === 'conditional') return isLiteral(node.then, null) || isLiteral(node.otherwise, null)
  if (node.kind === 'call') return node.name === 'merge' || node.name === 'try'
  if (node.kind === 'index') return node.target.kind === 'call' && node.target.name === 'try'
  return ['for', 'object', 'parentheses', 'tuple'].includes(node.kind)
}

function asLoop({condition, then, otherwise}: ExpressionOf<'conditional'>): Expression | undefined {
  const test = unwrapped(condition)
  if (test.kind !== 'binary' || !['!=', '=='].includes(test.operator) || !isLiteral(test.right, null)) return undefined
  const [present, absent] = test.operator === '!=' ? [then, otherwise] : [otherwise, then]
  const [item, ...others] = present.kind === 'object' ? present.items : []
  if (
    !item ||
    others.some((other) => mentions(other.value, 'id', 'value') || mentions(other.key, 'id', 'value')) ||
    (!isLiteral(absent, null) && (others.length > 0 || !isFallback(absent))) ||
    !sameText(item.value, test.left)
  ) {
    return undefined
  }
  const {key, value} = item
  const isLong = asTraversal(value) && textOf(value).length > LONGEST_REPEAT && !textOf(value).includes('*')
  // A splat makes a list of one of these, and an empty list of null.
  if (!isLong || key.kind !== 'literal' || !['bool', 'number', 'string'].includes(shapeOf(value).type)) return undefined
  const valueName = constantOf(key) === 'id' ? 'id' : 'value'
  const loop: Expression = {
    kind: 'for',
    valueName,
    collection: {kind: 'splat', target: value, steps: []},
    value: {kind: 'object', items: [{...item, value: variable(valueName)}, ...others]},
  }
  return isLiteral(absent, null) ? call('one', loop) : call('try', index(loop, literal(0)), ...childrenOf(absent))
}

/** A `try` with a last resort, such as what Azure has now, which the loop's own failure can lead to. */
const isFallback = (node: Expression): boolean => node.kind === 'call' && node.name === 'try' && node.args.length > 1

/** Writes `x.a != null || x.b != null ? { a = x.a, b = x.b } : null` as a loop that keeps the object if either is set. */
function asFilter({condition, then, otherwise}: ExpressionOf<'conditional'>): Expression | undefined {
  if (then.kind !== 'object' || !isLiteral(otherwise, null)) return undefined
  // The object is now built even when nothing is set, so it may hold only declared attributes of what the test reads.
  const owners = then.items.map(({value}) =>
    value.kind === 'attribute' && asTraversal(value) && ownShapeOf(value).type !== 'any'
      ? textOf(value.target)
      : undefined,
  )
  const isLong = then.items.some(
    ({value}) => textOf(value).length > LONGEST_REPEAT && textOf(condition).includes(textOf(value)),
  )
  if (!isLong || owners.some((owner) => owner === undefined || owner !== owners[0])) return undefined

  const tested = alternativesOf(condition).map((test) => {
    const isSet = test.kind === 'binary' && test.operator === '!=' && isLiteral(test.right, null)
    const item = isSet ? then.items.find(({value}) => sameText(value, test.left)) : undefined
    return item?.key.kind === 'literal' ? constantOf(item.key) : undefined
  })
  if (!tested.every((key): key is string => typeof key === 'string' && /^[a-z]\w*$/i.test(key))) return undefined
  const given = variable('given')
  const isSet = (value: Expression): Expression => binary('!=', value, NULL)
  const filter =
    new Set(tested).size === then.items.length
      ? call('anytrue', {kind: 'for', valueName: 'value', collection: given, value: isSet(variable('value'))})
      : tested.map((key) => isSet(reference('given', key))).reduce((either, test) => binary('||', either, test))
  return call('one', {kind: 'for', valueName: 'given', collection: tuple([then]), value: given, condition: filter})
}

function alternativesOf(condition: Expression): Expression[] {
  const test = unwrapped(condition)
  return test.kind === 'binary' && test.operator === '||' ? [test.left, test.right].flatMap(alternativesOf) : [test]
}
