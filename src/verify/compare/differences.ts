import type {Change} from '../../plan/plan.js'
import {isList, isObject, member, type Planned, type Step, UNKNOWN, withUnknowns} from '../evidence/planned-value.js'
import type {Write} from '../verdict.js'

/** A `Write` before its secrets are hidden. */
export interface Difference {
  readonly path: readonly Step[]
  readonly kind: Write['kind']
  readonly live: Planned
  readonly sent: Planned
  /** The live value holds a word that the code's API version does not allow, so it cannot be advised as it is. */
  readonly needsOtherVersion?: true
}

/** Every difference between a change's two sides, with no allowance for how Azure reads them. */
export function changedValues({before, after, afterUnknown}: Change): Difference[] {
  return exactDifferences(before, withUnknowns(after, afterUnknown), [])
}

export function exactDifferences(live: Planned, sent: Planned, path: readonly Step[]): Difference[] {
  if (sent === UNKNOWN) return [{path, kind: 'unknown', live, sent}]
  if ((live ?? null) === (sent ?? null)) return []
  if (isList(live) && isList(sent) && live.length === sent.length) {
    return live.flatMap((each, item) => exactDifferences(each, sent[item], [...path, {item}]))
  }
  // A map that appears or goes is still shown key by key.
  const keyed = [live, sent].every((side) => isObject(side) || side === null || side === undefined)
  const keys = keyed ? Object.keys({...(live as object), ...(sent as object)}).sort() : []
  if (keys.length > 0 || (isObject(live) && isObject(sent))) {
    return keys.flatMap((key) => exactDifferences(member(live, key), member(sent, key), [...path, key]))
  }
  if ((live ?? null) === null) return [{path, kind: 'added', live, sent}]
  return [{path, kind: (sent ?? null) === null ? 'dropped' : 'changed', live, sent}]
}
