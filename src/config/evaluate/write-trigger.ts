import type {Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'

const isNull = (node: Expression): boolean => node.kind === 'literal' && node.value === null

/** What `{ name = … }` holds. */
function nameIn(node: Expression): Expression | undefined {
  const [item, ...others] = node.kind === 'object' ? node.items : []
  return item?.key.kind === 'literal' && item.key.value === 'name' && others.length === 0 ? item.value : undefined
}

/** The test of `test ? { name = null } : {}`, or of an update resource's `{ name = test ? null : … }`. */
export function writeTestOf(part: Expression): Expression | undefined {
  const steady = nameIn(part)
  if (steady?.kind === 'conditional') return isNull(steady.then) ? steady.condition : undefined
  if (part.kind !== 'conditional' || part.otherwise.kind !== 'object' || part.otherwise.items.length > 0) {
    return undefined
  }
  const name = nameIn(part.then)
  return name && isNull(name) ? part.condition : undefined
}

const isTrigger = (part: Expression): boolean => part.kind === 'conditional' && writeTestOf(part) !== undefined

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
