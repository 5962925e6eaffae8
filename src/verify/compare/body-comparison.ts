import {ChildArray, type Fact, NEVER_RETURNED, SERVER_SET, Synonyms, Unordered} from '../../catalog/arm/fact.js'
import {factsOf, factWithin, isDefault} from '../../catalog/arm/index.js'
import {splitVersionedType} from '../../model/arm-id.js'
import * as planned from '../evidence/planned-value.js'
import {
  isEmpty,
  isList,
  isObject,
  member,
  type Planned,
  propertiesIn,
  type Step,
  UNKNOWN,
} from '../evidence/planned-value.js'
import type {Difference} from './differences.js'
import {canonical, isArmPath, isOff, isUnordered, respelledLike, tendsToBeOn} from './equivalence.js'
import {pairItems} from './list-items.js'

/** Each is also the code under which it is reported as not checked. */
export type Doubt = 'assumed-default' | 'omitted-children' | 'write-only-body'

/** What a PUT would do to a live body. */
export interface Comparison {
  readonly differences: Difference[]
  /** Taken to be harmless, with no proof. */
  readonly assumed: {readonly path: readonly Step[]; readonly why: Doubt}[]
}

/** Compares as ARM would: empty values, server defaults, read-only echoes and respellings are no difference. */
export function compareBodies(live: Planned, sent: Planned, versionedType: string, _liveType?: string): Comparison {
  const {type, apiVersion = ''} = splitVersionedType(versionedType)
  const comparer = new Comparer(apiVersion)
  comparer.compare(live ?? {}, sent ?? {}, ['body'], factsOf(type))
  return comparer
}

/** ARM lists every log category of a diagnostic setting, with those that nobody asked for switched off. */
const isIdleCategory = (item: Planned): boolean =>
  member(item, 'enabled') === false && Boolean(member(item, 'category') || member(item, 'categoryGroup'))

/** ARM gives each named item an id and a type of its own. */
function isEcho(object: planned.PlannedObject, key: string): boolean {
  const name = member(object, 'name')
  const value = object[key]
  if (typeof name !== 'string' || typeof value !== 'string') return false
  if (key === 'type') return /^\w+\.\w+\/\w+/.test(value)
  return key === 'id' && isArmPath(value) && value.toLowerCase().endsWith(`/${name.toLowerCase()}`)
}

const isReference = (value: Planned): boolean =>
  isObject(value) && isArmPath(value.id) && Object.entries(value).every(([key, each]) => key === 'id' || isEmpty(each))

class Comparer implements Comparison {
  readonly differences: Comparison['differences'] = []
  readonly assumed: Comparison['assumed'] = []
  readonly #apiVersion: string

  constructor(apiVersion: string) {
    this.#apiVersion = apiVersion
  }

  compare(live: Planned, sent: Planned, path: readonly Step[], fact: Fact | undefined): void {
    if (fact instanceof Unordered) {
      const sorted = (value: Planned): Planned => (isList(value) && !value.includes(UNKNOWN) ? value.toSorted() : value)
      return this.compare(sorted(live), sorted(sent), path, fact.fact)
    }
    // The body and its `properties` are mere wrappers: what is missing is named inside them.
    const wrapper = path.length === 1 || (path.length === 2 && path[1] === 'properties')
    if (sent === UNKNOWN) this.differences.push({path, kind: 'unknown', live, sent})
    else if (isObject(live) && isObject(sent)) this.#compareObjects(live, sent, path, fact)
    else if (wrapper && isObject(live ?? {}) && isObject(sent ?? {})) this.compare(live ?? {}, sent ?? {}, path, fact)
    else if (isEmpty(sent)) this.#leaveOut(live, sent, path, fact)
    else if (isEmpty(live)) this.#add(sent, path, fact)
    else if (isList(live) && isList(sent)) this.#compareLists(live, sent, path, fact)
    else if (!sameValue(live, sent, path)) this.differences.push({path, kind: 'changed', live, sent})
  }

  #compareObjects(live: planned.PlannedObject, sent: planned.PlannedObject, path: readonly Step[], fact?: Fact): void {
    // ARM may give back the whole resource that a reference names.
    if (isReference(sent) && sameValue(live.id, sent.id, [...path, 'id'])) return
    const respelled = respelledLike(live, sent)
    const liveKeys = new Map(Object.keys(respelled).map((key) => [key.toLowerCase(), key]))
    const unvisited = new Set(Object.keys(respelled))
    for (const key of Object.keys(sent)) {
      const liveKey = unvisited.has(key) ? key : (liveKeys.get(key.toLowerCase()) ?? key)
      unvisited.delete(liveKey)
      this.compare(member(respelled, liveKey), sent[key], [...path, key], factWithin(fact, key))
    }
    for (const key of unvisited) {
      if (!isEcho(live, key)) this.compare(respelled[key], undefined, [...path, key], factWithin(fact, key))
    }
  }

  #compareLists(live: planned.PlannedList, sent: planned.PlannedList, path: readonly Step[], fact?: Fact): void {
    if (![...live, ...sent].some((item) => typeof item === 'object' && item !== null)) {
      if (sent.includes(UNKNOWN)) this.differences.push({path, kind: 'unknown', live, sent})
      else if (!sameValue(live, sent, path)) this.differences.push({path, kind: 'changed', live, sent})
      return
    }
    const same = (a: Planned, b: Planned): boolean => {
      const trial = new Comparer(this.#apiVersion)
      trial.compare(a, b, [...path, {item: 0}], fact)
      return trial.differences.length === 0
    }
    for (const pair of pairItems(live, sent, same)) {
      const at = [...path, pair.step]
      if (pair.live !== undefined && pair.sent !== undefined) {
        this.compare(pair.live, pair.sent, at, fact)
      } else if (!isEmpty(pair.live ?? pair.sent) && !isIdleCategory(pair.live ?? pair.sent)) {
        const kind = pair.live === undefined ? 'added' : 'dropped'
        this.differences.push({path: at, kind, live: pair.live, sent: pair.sent})
      }
    }
  }

  #leaveOut(live: Planned, sent: Planned, path: readonly Step[], fact: Fact | undefined): void {
    if (isEmpty(live)) return
    if (fact instanceof ChildArray && sent === undefined) {
      const {omission} = fact
      if (omission === 'unproven') this.assumed.push({path, why: 'omitted-children'})
      if (typeof omission === 'object' ? this.#apiVersion >= omission.keepsSince : omission !== 'deletes') return
    }
    const lost = this.#significant(live, path, fact, true)
    if (lost !== undefined) this.differences.push({path, kind: 'dropped', live: lost, sent})
  }

  #add(sent: Planned, path: readonly Step[], fact: Fact | undefined): void {
    if (fact === NEVER_RETURNED) {
      this.assumed.push({path, why: 'write-only-body'})
    } else if (fact === SERVER_SET || this.#significant(sent, path, fact, false) !== undefined) {
      this.differences.push({path, kind: 'added', live: undefined, sent})
    }
  }

  /** The part of a value that differs from having none at all. */
  #significant(value: Planned, path: readonly Step[], fact: Fact | undefined, isLive: boolean): Planned {
    if (isEmpty(value) || (typeof fact === 'symbol' && isLive)) return undefined
    if (fact instanceof Synonyms) return fact.values.some((each) => sameValue(value, each, path)) ? undefined : value
    if (isDefault(fact) && !isObject(value)) return sameValue(value, fact, path) ? undefined : value
    if (isList(value)) {
      const items = value.filter((item) => !isEmpty(item) && !isIdleCategory(item))
      return items.length > 0 ? items : undefined
    }
    if (isObject(value)) {
      const parts = Object.entries(value)
        .map(([key, each]) => [key, this.#significant(each, [...path, key], factWithin(fact, key), isLive)] as const)
        .filter(([, each]) => each !== undefined)
      return parts.length > 0 ? Object.fromEntries(parts) : undefined
    }
    if (!isOff(value) || tendsToBeOn(propertiesIn(path))) return value
    if (isLive) this.assumed.push({path, why: 'assumed-default'})
    return undefined
  }
}

/** For values with no object in them. */
function sameValue(a: Planned, b: Planned, path: readonly Step[]): boolean {
  if (a === b) return true
  if (isObject(a) || isObject(b) || isList(a) !== isList(b)) return false
  const properties = propertiesIn(path)
  const spell = (value: Planned): string => {
    const leaves = planned.leavesOf(value).map((leaf) => canonical(leaf, properties))
    return JSON.stringify(isUnordered(properties.at(-1) ?? '') ? leaves.sort() : leaves)
  }
  return spell(a) === spell(b)
}
