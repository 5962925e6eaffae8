import {isDeepStrictEqual} from 'node:util'

import {ChildArray, type Fact, SERVER_SET, Synonyms} from '../../catalog/arm/fact.js'
import {type Fill, Filled} from '../../catalog/arm/filled.js'
import {isDefault} from '../../catalog/arm/index.js'
import {BodyPlace} from '../../catalog/arm/place.js'
import {armKey, parseArmId, splitVersionedType} from '../../model/arm-id.js'
import {compare} from '../../model/collections/ordering.js'
import {
  isEmpty,
  isList,
  isObject,
  member,
  type Planned,
  type PlannedList,
  type PlannedObject,
  type Step,
  UNKNOWN,
} from '../evidence/planned-value.js'
import type {Difference} from './differences.js'
import {hasValues, holdsNothing, isSameValue, respelledLike} from './equivalence.js'
import {isReordered, pairByKey, pairByValue} from './list-items.js'
import {filledValue, occasionOf, type Situation} from './recorded-defaults.js'
import {withUnseenValues} from './unseen-values.js'

/** Each is also the code under which it is reported as not checked. */
export type Doubt = 'assumed-default' | 'omitted-children' | 'other-api-version' | 'write-only-body'

/** What a PUT would do to a live body. */
export interface Comparison {
  readonly differences: Difference[]
  /** Taken to be harmless, with no proof. `isSent` marks a value that the PUT holds, and the live body cannot show. */
  readonly assumed: {readonly path: readonly Step[]; readonly why: Doubt; readonly isSent?: true}[]
}

export interface VersionedBody extends Situation {
  /** With the API version that it is read or written with. */
  readonly type: string
  readonly body: Planned
  /** Of a live body: what azapi read beside it. */
  readonly output?: Planned
}

/** Compares as ARM would, as far as the catalogue knows how it does. Where nothing is known, any difference is one. */
export function compareBodies(live: VersionedBody, sent: VersionedBody): Comparison {
  const comparer = new Comparer(live, sent)
  if (sent.type === live.type && isDeepStrictEqual(live.body, sent.body)) return comparer
  // Some types have a body of another shape under each name.
  const place = variantOf(BodyPlace.ofBody(sent.type, live.type), {name: live.id?.split('/').at(-1)})
  comparer.compare(withUnseenValues(live.body, live.output, sent.body, place) ?? {}, sent.body ?? {}, ['body'], place)
  return comparer
}

type Path = readonly Step[]

const isIdle = (item: Planned, {equivalence: {idle}}: BodyPlace): boolean => idle !== undefined && hasValues(item, idle)

function variantOf(place: BodyPlace, object: PlannedObject): BodyPlace {
  const word = member(object, place.definition?.discriminator ?? '')
  return place.definition?.discriminator && typeof word === 'string' ? place.variant(word) : place
}

class Comparer implements Comparison {
  readonly differences: Comparison['differences'] = []
  readonly assumed: Comparison['assumed'] = []
  readonly #live: VersionedBody
  readonly #sent: VersionedBody

  constructor(live: VersionedBody, sent: VersionedBody) {
    this.#live = live
    this.#sent = sent
  }

  compare(live: Planned, sent: Planned, path: Path, place: BodyPlace): void {
    // The body and its `properties` are mere wrappers: what is missing is named inside them.
    const wrapper = path.length === 1 || (path.length === 2 && path[1] === 'properties')
    if (sent === UNKNOWN) this.differences.push({path, kind: 'unknown', live, sent})
    else if (isObject(live) && isObject(sent)) this.#compareObjects(live, sent, path, variantOf(place, live))
    else if (wrapper && isObject(live ?? {}) && isObject(sent ?? {})) this.compare(live ?? {}, sent ?? {}, path, place)
    else if (holdsNothing(sent, place)) this.#leaveOut(live, sent, path, place)
    else if (holdsNothing(live, place)) this.#add(sent, path, place)
    else if (isList(live) && isList(sent)) this.#compareLists(live, sent, path, place)
    else if (!isSameValue(live, sent, place)) this.#differ('changed', live, sent, path, place)
  }

  #compareObjects(live: PlannedObject, sent: PlannedObject, path: Path, place: BodyPlace): void {
    if (this.#isExpandedLink(live, sent, place)) return
    const respelled = respelledLike(live, sent, place.equivalence)
    const unvisited = new Set(Object.keys(respelled))
    const liveKeys = new Map([...unvisited].map((key) => [key.toLowerCase(), key]))
    for (const key of Object.keys(sent)) {
      const other = liveKeys.get(key.toLowerCase()) ?? key
      const liveKey = !unvisited.has(key) && place.isSameKey(key, other) ? other : key
      unvisited.delete(liveKey)
      this.compare(member(respelled, liveKey), sent[key], [...path, key], place.within(key))
    }
    for (const key of unvisited) {
      if (!this.#isEcho(live, key, place)) this.compare(respelled[key], undefined, [...path, key], place.within(key))
    }
    for (const key of place.unseenProperties) {
      if ((member(sent, key) ?? member(live, key)) === undefined) {
        this.assumed.push({path: [...path, key], why: 'other-api-version'})
      }
    }
  }

  #compareLists(live: PlannedList, sent: PlannedList, path: Path, place: BodyPlace): void {
    if (![...live, ...sent].some((item) => typeof item === 'object' && item !== null)) {
      if (sent.includes(UNKNOWN)) this.differences.push({path, kind: 'unknown', live, sent})
      else if (!isSamePlainList(live, sent, place)) this.#differ('changed', live, sent, path, place)
      return
    }
    const pairs =
      pairByKey(live, sent, place.equivalence.keyedBy ?? ['name', 'id']) ??
      pairByKey(live, sent, ['id']) ??
      pairByValue(live, sent, (a, b) => this.#isSame(a, b, [...path, {item: 0}], place.item))
    if (!place.isUnordered && isReordered(pairs)) return this.#differ('changed', live, sent, path, place)
    for (const pair of pairs) {
      const at = [...path, pair.step]
      const liveItem = live[pair.live ?? -1]
      const sentItem = sent[pair.sent ?? -1]
      if (liveItem !== undefined && sentItem !== undefined) {
        this.compare(liveItem, sentItem, at, place.item)
      } else if (!holdsNothing(liveItem ?? sentItem, place.item) && !isIdle(liveItem ?? sentItem, place)) {
        this.#differ(liveItem === undefined ? 'added' : 'dropped', liveItem, sentItem, at, place.item)
      }
    }
  }

  #leaveOut(live: Planned, sent: Planned, path: Path, place: BodyPlace): void {
    if (holdsNothing(live, place)) return
    if (place.fact instanceof ChildArray && sent === undefined) {
      const {omission} = place.fact
      const {apiVersion = ''} = splitVersionedType(this.#sent.type)
      if (omission === 'unproven') this.assumed.push({path, why: 'omitted-children'})
      if (typeof omission === 'object' ? apiVersion >= omission.keepsSince : omission !== 'deletes') return
    }
    const lost = this.#lost(live, path, place)
    if (lost !== undefined) this.#differ('dropped', lost, sent, path, place)
  }

  #add(sent: Planned, path: Path, place: BodyPlace): void {
    if (place.isNeverReturned) this.assumed.push({path, why: 'write-only-body'})
    else if (!this.#isImplied(sent, path, place)) this.differences.push({path, kind: 'added', live: undefined, sent})
  }

  /** The part of a live value that is gone after a PUT without it. */
  #lost(value: Planned, path: Path, outer: BodyPlace, isNoted = false): Planned {
    const place = isObject(value) ? variantOf(outer, value) : outer
    if (holdsNothing(value, place) || place.isReadOnly || typeof place.fact === 'symbol') return undefined
    if (this.#isDefault(value, path, place)) return undefined
    if (place.isBeyondCode && !isNoted) {
      if (this.#lost(value, path, place, true) !== undefined) this.assumed.push({path, why: 'other-api-version'})
      return undefined
    }
    if (isList(value) && !isEmpty(value)) {
      const items = value.filter((item) => !holdsNothing(item, place.item) && !isIdle(item, place))
      return items.length > 0 ? items : undefined
    }
    if (!isObject(value)) return value
    const parts = Object.entries(value)
      .map(([key, each]) => [key, this.#lost(each, [...path, key], place.within(key), isNoted)] as const)
      .filter(([, each]) => each !== undefined)
    // A key of the user's own is lost too, unless a fact speaks for it.
    return parts.length > 0 || (place.isUsers && place.fact === undefined) ? Object.fromEntries(parts) : undefined
  }

  /** Whether sending a value does no more than leaving it out. */
  #isImplied(value: Planned, path: Path, outer: BodyPlace): boolean {
    const place = isObject(value) ? variantOf(outer, value) : outer
    if (holdsNothing(value, place)) return true
    if (value === UNKNOWN || place.fact === SERVER_SET) return false
    if (this.#isDefault(value, path, place)) {
      if (place.isUnseen) this.assumed.push({path, why: 'other-api-version', isSent: true})
      return true
    }
    if (place.isUsers && (place.fact === undefined || !isObject(value))) return false
    if (isList(value)) return value.every((item) => holdsNothing(item, place.item) || isIdle(item, place))
    if (!isObject(value)) return false
    return Object.entries(value).every(([key, each]) => this.#isImplied(each, [...path, key], place.within(key)))
  }

  #isDefault(value: Planned, path: Path, place: BodyPlace): boolean {
    if (!(place.fact instanceof Filled)) return this.#isLabelledDefault(value, place.fact, path, place)
    const occasion = occasionOf(this.#live, this.#sent)
    const isValueOf = (fill: Fill): boolean => {
      const filled = filledValue(fill, this.#live, value)
      return isList(filled) ? isDeepStrictEqual(value, filled) : isSameValue(value, filled, place)
    }
    const recorded = place.fact.recordedFor(occasion)
    if (recorded && isValueOf(recorded)) return true
    // Synonyms say what else Azure takes for the default, which a recording of the default does not refute.
    if (recorded && !(place.fact.otherwise instanceof Synonyms)) return false
    if (this.#isLabelledDefault(value, place.fact.otherwise, path, place)) return true
    const presumed = place.fact.presumedFor(occasion)
    if (!presumed || !isValueOf(presumed)) return false
    this.assumed.push({path, why: 'assumed-default'})
    return true
  }

  #isLabelledDefault(value: Planned, labelled: Fact | undefined, path: Path, place: BodyPlace): boolean {
    const fact = labelled ?? place.definition?.statedDefault
    if (fact instanceof Synonyms) return fact.values.some((each) => isSameValue(value, each, place))
    if (!isDefault(fact)) return false
    if (!isList(fact)) return isSameValue(value, fact, place)
    return isList(value) && fact.length > 0 && !holdsNothing(fact, place) && this.#isSame(value, fact, path, place)
  }

  #isSame(live: Planned, sent: Planned, path: Path, place: BodyPlace): boolean {
    const trial = new Comparer(this.#live, this.#sent)
    trial.compare(live, sent, path, place)
    return trial.differences.length === 0
  }

  #differ(kind: Difference['kind'], live: Planned, sent: Planned, path: Path, place: BodyPlace): void {
    const needsOtherVersion = !isAllowed(live, place)
    this.differences.push({
      path,
      kind,
      live: settable(live, place),
      sent,
      ...(needsOtherVersion && {needsOtherVersion}),
    })
  }

  /** Whether an ARM type lies under that of the body. */
  #isInner(type: string | undefined): boolean {
    return armKey(type ?? '').startsWith(`${armKey(splitVersionedType(this.#sent.type).type)}/`)
  }

  /** ARM gives each named part of a resource an id and a type, under those of the resource. */
  #isEcho(object: PlannedObject, key: string, place: BodyPlace): boolean {
    const {name, [key]: value} = object
    if (typeof name !== 'string' || typeof value !== 'string' || place.within(key).isUsers) return false
    if (key === 'type') return this.#isInner(value)
    const id = key === 'id' ? parseArmId(value) : undefined
    return this.#isInner(id?.type) && armKey(id?.name ?? '') === armKey(name)
  }

  /** ARM may give back the whole of another resource, where a body only names it. */
  #isExpandedLink(live: PlannedObject, sent: PlannedObject, place: BodyPlace): boolean {
    const id = typeof sent.id === 'string' ? parseArmId(sent.id) : undefined
    if (!id || !place.isResource || this.#isInner(id.type) || armKey(String(live.id)) !== armKey(id.text)) return false
    return Object.entries(sent).every(([key, each]) => key === 'id' || isEmpty(each))
  }
}

function isSamePlainList(live: PlannedList, sent: PlannedList, place: BodyPlace): boolean {
  const inOrder = (list: PlannedList): PlannedList => {
    const key = (item: Planned): string => String(item).replaceAll(' ', '').toLowerCase()
    return place.isUnordered ? list.toSorted((a, b) => compare(key(a), key(b)) || compare(String(a), String(b))) : list
  }
  const others = inOrder(sent)
  return live.length === sent.length && inOrder(live).every((item, at) => isSameValue(item, others[at], place.item))
}

/** A live value less the properties that the code's API version cannot set, since it is shown as advice. */
function settable(value: Planned, place: BodyPlace): Planned {
  if (isList(value)) return value.map((item) => settable(item, place.item))
  if (!isObject(value)) return value
  const parts = Object.entries(value).map(([key, each]) => ({key, each, inner: variantOf(place, value).within(key)}))
  const kept = parts.filter(({inner}) => !inner.isReadOnly && (place.isBeyondCode || !inner.isBeyondCode))
  return Object.fromEntries(kept.map(({key, each, inner}) => [key, settable(each, inner)]))
}

/** Whether the code's API version has every enumerated word in a live value. */
function isAllowed(value: Planned, place: BodyPlace): boolean {
  if (place.isReadOnly || place.isBeyondCode) return true
  if (isList(value)) return value.every((item) => isAllowed(item, place.item))
  if (isObject(value)) return Object.entries(value).every(([key, each]) => isAllowed(each, place.within(key)))
  return typeof value !== 'string' || value === '' || (place.definition?.allows(value) ?? true)
}
