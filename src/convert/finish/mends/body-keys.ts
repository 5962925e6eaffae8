import type {Expression} from '../../../hcl/syntax.js'
import {mapChildren} from '../../../hcl/walk.js'
import type {KeyPath} from '../../mapping/current-values.js'
import {constantOf, isLiteral, memberOf, object, unwrapped} from '../../term/build.js'

/** `optional` is a key that is there only while its value is set. `unknown` is one that the text does not show. */
export type Presence = 'absent' | 'optional' | 'stated' | 'unknown'

/** The expressions that are merged at one level of a body. The first is the one that new keys go into. */
function partsOf(level: Expression): Expression[] {
  const node = unwrapped(level)
  if (node.kind === 'call' && !node.spread && (node.name === 'merge' || (node.name === 'try' && !node.args[1]))) {
    return node.args.flatMap(partsOf)
  }
  // A body that turns unknown with the values beside it: `try([body, …])[0]`.
  const [list] = node.kind === 'index' && isLiteral(node.key, 0) ? partsOf(node.target) : []
  return list?.kind === 'tuple' && list.items[0] ? partsOf(list.items[0]) : [node]
}

const isSpelledOut = (node: Expression): boolean =>
  node.kind === 'object' && node.items.every(({key}) => key.kind === 'literal')

/** The objects that a part gives only under a condition. A loop over an object leaves out its nulls. */
function choicesOf(part: Expression): Expression[] {
  if (part.kind === 'conditional') return [part.then, part.otherwise].flatMap(partsOf).flatMap(choicesOf)
  return part.kind === 'for' && part.key?.kind === 'variable' ? partsOf(part.collection) : [part]
}

export function presenceOf(body: Expression, [name = '', ...rest]: KeyPath): Presence {
  const [base, ...others] = partsOf(body)
  const choices = others.flatMap(choicesOf)
  if (!base || ![base, ...choices].every(isSpelledOut)) return 'unknown'
  const stated = memberOf(base, name)
  const isChosen = choices.some((choice) => memberOf(choice, name))
  if (rest.length > 0 && isChosen) return 'unknown'
  if (!stated) return isChosen ? 'optional' : 'absent'
  return rest.length > 0 ? presenceOf(stated, rest) : 'stated'
}

/** Each key that a body always has, and that holds no such keys itself. */
export function statedKeys(body: Expression, above: KeyPath = []): {path: KeyPath; value: Expression}[] {
  const [base] = partsOf(body)
  if (base?.kind !== 'object' || !isSpelledOut(base) || base.items.length === 0) return [{path: above, value: body}]
  return base.items.flatMap(({key, value}) => statedKeys(value, [...above, String(constantOf(key))]))
}

/** The body with a value at a path whose presence is known. */
export function withKey(body: Expression, [name, ...rest]: KeyPath, value: Expression): Expression {
  if (name === undefined) return value
  const [base] = partsOf(body)
  if (base?.kind !== 'object') return body
  const old = memberOf(base, name)
  const inner = withKey(old ?? object([]), rest, value)
  const items = old
    ? base.items.map((item) => (isLiteral(item.key, name) ? {...item, value: inner} : item))
    : [...base.items, ...object([[name, inner]]).items]
  const replaced = (node: Expression): Expression =>
    node === base ? {kind: 'object', items} : mapChildren(node, replaced)
  return replaced(body)
}
