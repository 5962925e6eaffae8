import {Filled} from '../../catalog/arm/filled.js'
import {isDefault} from '../../catalog/arm/index.js'
import type {BodyPlace} from '../../catalog/arm/place.js'
import {isObject, member, type Planned} from '../evidence/planned-value.js'

/**
 * azapi leaves out of a live body what its API version calls read-only, and puts that in `output`. Where the code's
 * version can set such a value, it goes back in, if the code sets it or a known default shows it to be a setting.
 */
export function withUnseenValues(live: Planned, output: Planned, sent: Planned, place: BodyPlace): Planned {
  if (!isObject(output) || !isObject(live ?? {})) return live
  const found = Object.entries(output).flatMap(([key, value]) => {
    const inner = place.within(key)
    const shown = member(live, key)
    const isSetting =
      inner.isUnseen && (member(sent, key) !== undefined || isDefault(inner.fact) || inner.fact instanceof Filled)
    const whole = isSetting ? (shown ?? value) : withUnseenValues(shown, value, member(sent, key), inner)
    return whole === shown ? [] : [[key, whole] as const]
  })
  return found.length > 0 ? {...(isObject(live) && live), ...Object.fromEntries(found)} : live
}
