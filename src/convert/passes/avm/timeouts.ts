import {parseMapping} from '../../../catalog/mapping.js'
import {printExpression} from '../../../hcl/print.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {
  argumentOf,
  isWritten,
  newArgument,
  newBlock,
  withArgument,
  withNested,
  withNewNested,
} from '../../draft/block.js'
import {call, constantOf, isEmpty, isLiteral, NULL, reference, sameText, tuple, unwrapped} from '../../term/build.js'
import {timeoutsOf} from '../guards/timeouts.js'

export const OPERATIONS = ['create', 'delete', 'read', 'update']

const INPUT = reference('var', 'timeouts')
const isNull = (left: Expression): Expression => ({kind: 'binary', operator: '==', left, right: NULL})

/** What the block had from another input comes first, then `var.timeouts`, then its default. Undefined if that cannot be. */
export function withTimeoutsInput(block: Block): Block | undefined {
  const own = timeoutsOf(block)
  if (own) {
    const taking = own.type === 'dynamic' ? repeatedWithInput(own) : withOperations(own)
    return taking && {...block, blocks: block.blocks.map((one) => (one === own ? taking : one))}
  }
  const given = OPERATIONS.map((name) => newArgument(name, reference('timeouts', 'value', name)))
  const forEach = newArgument('for_each', parseMapping('var.timeouts == null ? [] : [var.timeouts]'))
  const dynamic = newBlock(['dynamic', 'timeouts'], [forEach], [newBlock(['content'], given)])
  return withNewNested(block, dynamic)
}

/** For a `dynamic` block over one optional object. It still gives no block while neither is set. */
function repeatedWithInput(dynamic: Block): Block | undefined {
  const {subject, whenNull, whenSet} = nullTestIn(argumentOf(dynamic, 'for_each') ?? NULL) ?? {}
  if (!subject || !whenNull || !whenSet || !isEmpty(whenNull) || !sameText(whenSet, tuple([subject]))) return undefined
  const condition: Expression = {kind: 'binary', operator: '&&', left: isNull(subject), right: isNull(INPUT)}
  const forEach: Expression = {kind: 'conditional', condition, then: tuple([]), otherwise: whenSet}
  return withNested(withArgument(dynamic, 'for_each', forEach), 'content', withOperations)
}

function withOperations(timeouts: Block): Block {
  const valueOf = (name: string): Expression => {
    const {given, fallback} = partsOf(argumentOf(timeouts, name) ?? NULL)
    const input = reference('var', 'timeouts', name)
    // `coalesce` fails on null, and `try` then goes on to the next.
    const last = isLiteral(fallback, null) ? [input, NULL] : [call('coalesce', input), fallback]
    return call('try', ...(given ? [call('coalesce', given)] : []), ...last)
  }
  if (isWritten(timeouts)) return OPERATIONS.reduce((block, name) => withArgument(block, name, valueOf(name)), timeouts)
  return {...timeouts, attributes: OPERATIONS.map((name) => newArgument(name, valueOf(name)))}
}

/** A timeout as what an input gives, and the constant for when that is null. */
function partsOf(value: Expression): {given?: Expression; fallback: Expression} {
  const node = unwrapped(value)
  if (constantOf(node) !== undefined) return {fallback: node}
  const [given, fallback, ...more] = node.kind === 'call' && node.name === 'coalesce' ? node.args : []
  if (given && fallback && more.length === 0 && constantOf(fallback) !== undefined) return {given, fallback}
  const test = nullTestIn(node)
  const inner = test && partsOf(test.whenSet)
  const isOfSubject =
    inner?.given && test && printExpression(inner.given).startsWith(`${printExpression(test.subject)}.`)
  return isOfSubject && sameText(inner.fallback, test.whenNull) ? inner : {given: node, fallback: NULL}
}

function nullTestIn(value: Expression): {subject: Expression; whenNull: Expression; whenSet: Expression} | undefined {
  const node = unwrapped(value)
  const test = node.kind === 'conditional' ? unwrapped(node.condition) : undefined
  if (node.kind !== 'conditional' || test?.kind !== 'binary' || !isLiteral(test.right, null)) return undefined
  const [whenNull, whenSet] = test.operator === '==' ? [node.then, node.otherwise] : [node.otherwise, node.then]
  return {subject: test.left, whenNull, whenSet}
}
