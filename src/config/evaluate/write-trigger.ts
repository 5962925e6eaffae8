import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'

function isTrigger(node: Expression): boolean {
  if (node.kind !== 'conditional' || node.then.kind !== 'object' || node.otherwise.kind !== 'object') return false
  const [item, ...others] = [...node.then.items, ...node.otherwise.items]
  const isName = item?.key.kind === 'literal' && item.key.value === 'name'
  return isName && item.value.kind === 'literal' && item.value.value === null && others.length === 0
}

/**
 * A body less its `test ? { name = null } : {}`, which only makes azapi write. The test reads Azure, and would make the
 * whole body unknown.
 */
export function withoutWriteTrigger(body: Expression): Expression {
  if (body.kind !== 'call' || (body.name !== 'merge' && body.name !== 'try')) return body
  return body.name === 'merge' && body.args.some(isTrigger)
    ? {...body, args: body.args.filter((part) => !isTrigger(part))}
    : mapChildren(body, withoutWriteTrigger)
}
