import {isList, isObject, member, type Planned, type PlannedList, UNKNOWN} from '../evidence/planned-value.js'
import {below, type ListKeys} from './list-keys.js'

/** How azapi lays `sensitive_body` over a body, and an `azapi_update_resource` over the live one. A null wins. */
export function merged(base: Planned, over: Planned, keys: ListKeys, path = ''): Planned {
  if (over === undefined) return base
  if (base === UNKNOWN && typeof over === 'object' && over !== null) return base
  if (isList(base) && isList(over)) return mergedList(base, over, keys, path)
  if (!isObject(base) || !isObject(over)) return over
  const parts = Object.keys(over).map((key) => [key, merged(member(base, key), over[key], keys, below(path, key))])
  return {...base, ...Object.fromEntries(parts)}
}

/** Items with keys are added to the list, and never take one out. A list with none replaces one of another length. */
function mergedList(base: PlannedList, over: PlannedList, keys: ListKeys, path: string): PlannedList {
  if (!keys.areKeyed(base, over, path)) {
    return base.length === over.length ? base.map((item, at) => merged(item, over[at], keys, path)) : over
  }
  const unused = [...over]
  const kept = base.map((item) => {
    const key = keys.keyOf(item, path)
    const at = key === undefined ? -1 : unused.findIndex((other) => keys.keyOf(other, path) === key)
    return at < 0 ? item : merged(item, unused.splice(at, 1)[0], keys, path)
  })
  return [...kept, ...unused]
}
