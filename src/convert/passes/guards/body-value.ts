import type {Expression} from '../../../hcl/syntax.js'
import {memberOf, NULL, unwrapped} from '../../term/build.js'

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
