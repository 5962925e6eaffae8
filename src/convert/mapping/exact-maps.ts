// azapi compares only the keys that a body has, and that Azure returns, so it misses one that has left a map of the user's own.
import type {Expression} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import {snakeCase} from '../../model/text/snake-case.js'
import {call, FALSE, literal, NULL, object, sameText, unwrapped} from '../term/build.js'
import {binary} from '../term/fold-constants.js'
import {shared} from '../term/shared-value.js'
import {type CurrentValues, type KeyPath, type PlacedValue, queryOf} from './current-values.js'

const WHY_LOCAL = 'A body holds this map, and compares its keys with those in Azure.'

/** Not a loop's variable, nor `each`. */
const OF_THE_MODULE = /^(data|local|module|path|terraform|var|(azapi|azurerm|random|time|tls)_\w+)$/

const isObject = (map: Expression): boolean => unwrapped(map).kind === 'object'

/** A map that is spelled out asks to become a local, so that there is one place to edit it. */
export function heldOnce(
  map: Expression,
  names: readonly string[],
  isSpelledOut = isObject,
  why = WHY_LOCAL,
): Expression {
  const isShareable = (node: Expression): boolean =>
    node.kind === 'variable'
      ? OF_THE_MODULE.test(node.name)
      : node.kind !== 'index' && childrenOf(node).every(isShareable)
  if (!isSpelledOut(map) || !isShareable(map)) return map
  return shared(map, {name: snakeCase(names.join('_')), why, from: 1})
}

/** Whether Azure's map has a key too many, or has lost one. False while the resource does not exist, and for a null map. */
export function hasOtherKeys(map: Expression, path: KeyPath, current: CurrentValues): Expression {
  const joined = (keys: Expression): Expression => call('join', literal(','), keys)
  const live = joined(call('sort', liveKeys(path, current)))
  return call('try', binary('!=', live, joined(call('keys', withoutNullGuard(map)))), FALSE)
}

const liveKeys = (path: KeyPath, current: CurrentValues): Expression =>
  current.answer(`keys(${queryOf(path)} || \`{}\`)`, `${path.at(-1)}Keys`)

/** `x` for `x == null ? other : x`: a map that is left alone, or null, has no key too many. */
function withoutNullGuard(map: Expression): Expression {
  if (map.kind !== 'conditional') return map
  return sameText(map.condition, binary('==', map.otherwise, NULL)) ? map.otherwise : map
}

/**
 * The value for the body of an update resource, whose merge keeps every key that Azure has. Null wipes the map, and
 * `sensitive_body`, which is merged next, holds it again. A refresh then fills the null in, so no second plan follows.
 */
export function wipedWhenStale(given: Expression, path: KeyPath, current: CurrentValues): Expression {
  const value = heldOnce(given, [current.role, ...path.slice(-1)])
  current.refills.push({path, value})
  const others = call('length', call('setsubtract', liveKeys(path, current), call('keys', withoutNullGuard(value))))
  return {
    kind: 'conditional',
    condition: call('try', binary('>', others, literal(0)), FALSE),
    then: NULL,
    otherwise: value,
  }
}

/** One object that holds each value at its path. */
export function nested(values: readonly PlacedValue[]): Expression {
  const [first] = values
  if (first?.path.length === 0) return first.value
  const groups = groupBy(values, ({path}) => path[0] ?? '')
  return object(
    [...groups].map(([key, group]) => [key, nested(group.map(({path, value}) => ({path: path.slice(1), value})))]),
  )
}
