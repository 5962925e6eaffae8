import type {Expression} from '../../../hcl/syntax.js'
import {mapChildren} from '../../../hcl/walk.js'
import {isLiteral, memberOf, NULL, unwrapped} from '../../term/build.js'

interface Found {
  readonly value: Expression
  /** It is a key's whole value, reached through object literals alone. */
  readonly isPlain: boolean
}

/** The part of a body expression that gives the value at a path. */
export function bodyValueAt(body: Expression, [name, ...rest]: readonly string[]): Found | undefined {
  const node = unwrapped(body)
  if (name === undefined) return {value: body, isPlain: true}
  const path = [name, ...rest]
  if (node.kind === 'call' && (node.name === 'merge' || (node.name === 'try' && node.args.length === 1))) {
    return node.args.map((arg) => bodyValueAt(arg, path)).findLast(Boolean)
  }
  // A body that turns unknown with the values beside it: `try([body, …])[0]`.
  const [list] = node.kind === 'index' && node.target.kind === 'call' ? node.target.args : []
  if (node.kind === 'index' && isLiteral(node.key, 0) && list?.kind === 'tuple' && list.items[0]) {
    return bodyValueAt(list.items[0], path)
  }
  if (node.kind === 'conditional') {
    const then = bodyValueAt(node.then, path)
    const otherwise = bodyValueAt(node.otherwise, path)
    const value: Expression = {
      kind: 'conditional',
      condition: node.condition,
      then: then?.value ?? NULL,
      otherwise: otherwise?.value ?? NULL,
    }
    return (then ?? otherwise) && {value, isPlain: false}
  }
  // A loop over an object literal is how keys with null values are left out.
  const member = memberOf(node.kind === 'for' && node.key ? node.collection : node, name)
  return member && bodyValueAt(member, rest)
}

/** The body with another value at a path, in the place of the one that was found there. */
export function withBodyValue(
  body: Expression,
  path: readonly string[],
  found: Expression,
  value: Expression,
): Expression {
  const [name = '', ...rest] = path
  if (path.length === 0) return body === found ? value : body
  if (body.kind !== 'object') return mapChildren(body, (child) => withBodyValue(child, path, found, value))
  // Keys and values take turns, and one expression can be the value of several keys.
  const position = 2 * body.items.findLastIndex(({key}) => isLiteral(key, name)) + 1
  let at = 0
  return mapChildren(body, (child) => (at++ === position ? withBodyValue(child, rest, found, value) : child))
}
