import type {Block, Expression, ExpressionOf} from '../../../hcl/syntax.js'
import {asTraversal, mapChildren} from '../../../hcl/walk.js'
import {argumentOf, withArgument} from '../../draft/block.js'
import {call, constantOf, isLiteral, sameText, unwrapped, variable} from '../../term/build.js'
import {shapeOf} from '../../term/shape.js'
import {LONGEST_REPEAT, textOf} from './occurrences.js'

/** Writes `x == null ? null : { id = x }` as `one([for id in x[*] : { id = id }])`, where `x` is a long reference. */
export function withOneReadEach(block: Block): Block {
  const body = argumentOf(block, 'body')
  const shorter = body && shortened(body)
  return shorter && shorter !== body ? withArgument(block, 'body', shorter) : block
}

function shortened(node: Expression): Expression {
  if (node.span || node.origin) return node
  const loop = node.kind === 'conditional' ? asLoop(node) : undefined
  return loop ?? (keepsTypes(node) ? mapChildren(node, shortened) : node)
}

/** `one([])` is a null of no type, so it must not stand where Terraform looks for a type that several values share. */
function keepsTypes(node: Expression): boolean {
  if (node.kind === 'conditional') return isLiteral(node.then, null) || isLiteral(node.otherwise, null)
  if (node.kind === 'call') return node.name === 'merge' || node.name === 'try'
  return ['for', 'object', 'parentheses', 'tuple'].includes(node.kind)
}

function asLoop({condition, then, otherwise}: ExpressionOf<'conditional'>): Expression | undefined {
  const test = unwrapped(condition)
  if (test.kind !== 'binary' || !['!=', '=='].includes(test.operator) || !isLiteral(test.right, null)) return undefined
  const [present, absent] = test.operator === '!=' ? [then, otherwise] : [otherwise, then]
  const [item, ...others] = present.kind === 'object' ? present.items : []
  if (!item || others.length > 0 || !isLiteral(absent, null) || !sameText(item.value, test.left)) return undefined
  const {key, value} = item
  const isLong = asTraversal(value) && textOf(value).length > LONGEST_REPEAT && !textOf(value).includes('*')
  // A splat makes a list of one of these, and an empty list of null.
  if (!isLong || key.kind !== 'literal' || !['bool', 'number', 'string'].includes(shapeOf(value).type)) return undefined
  const valueName = constantOf(key) === 'id' ? 'id' : 'value'
  return call('one', {
    kind: 'for',
    valueName,
    collection: {kind: 'splat', target: value, steps: []},
    value: {kind: 'object', items: [{...item, value: variable(valueName)}]},
  })
}
