// What Azure does with a value that a request does hold, or once held.
import {isDeepStrictEqual} from 'node:util'

import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import {unsetSightings} from './fills.js'
import {isPublishable} from './publishable.js'
import {member, type Property, type Sighting} from './sightings.js'

const recordingsOf = (sightings: readonly Sighting[]) => new Set(sightings.map(({exchange}) => exchange.recording)).size
const isBlank = (value: Json | undefined) => !value || (typeof value === 'object' && Object.keys(value).length === 0)

/**
 * Whether a value that a client set outlives a PUT that omits it. A value that Azure would have filled in anyway proves
 * nothing, and neither does one that only Azure has ever set. Undefined where no update shows it.
 */
export function survivesOmission(property: Property): boolean | undefined {
  const unset = unsetSightings(property)
  const omissions = property.sightings.filter(
    ({sent, sentEarlier, returnedEarlier}) =>
      sent === undefined && !isBlank(sentEarlier) && isDeepStrictEqual(sentEarlier, returnedEarlier),
  )
  if (omissions.some(({returned, returnedEarlier}) => !isDeepStrictEqual(returned, returnedEarlier))) return false
  const isUnusual = ({returned}: Sighting) => !unset.some((other) => isDeepStrictEqual(other.returned, returned))
  return unset.length > 0 && omissions.some(isUnusual) ? true : undefined
}

/** One recording is enough only where the definitions agree, since Azure also drops what a SKU has no use for. */
export function isNeverReturned({sightings, definitions}: Property): boolean {
  const sent = sightings.filter(({sent, hasPlace}) => hasPlace && !isBlank(sent))
  const isSecret = definitions.some(({sensitive, writeOnly}) => sensitive || writeOnly)
  return recordingsOf(sent) >= (isSecret ? 1 : 2) && sightings.every(({returned}) => returned === undefined)
}

/** Values that come back in another spelling, every time. */
export function respellingsOf({path, definitions, sightings}: Property): [sent: Json, returned: Json][] {
  const scalars = sightings.filter(
    ({sent, returned}) => ![sent, returned].some((each) => each === undefined || typeof each === 'object'),
  )
  return [...new Set(scalars.map(({sent}) => sent))].sort().flatMap((sent) => {
    const own = scalars.filter((each) => each.sent === sent)
    const returned = own[0]?.returned
    if (sent === undefined || returned === undefined || returned === sent) return []
    const isAlways = own.every(
      (each) =>
        each.returned === returned &&
        [sent, returned].every((value) => isPublishable(value, definitions, each.exchange, path.at(-1) ?? '')),
    )
    // Any other change may follow from the rest of the request.
    const isRespelling =
      String(sent).toLowerCase() === String(returned).toLowerCase() || (isBlank(sent) && typeof sent !== 'boolean')
    return isAlways && isRespelling ? [[sent, returned]] : []
  })
}

const keyOf = (item: Json) =>
  String(isJsonObject(item) ? (member(item, 'name') ?? member(item, 'id')) : item).toLowerCase()

function listsOf({sightings}: Property) {
  return sightings.flatMap(({sent, returned, exchange}) =>
    isJsonList(sent) && isJsonList(returned) && sent.length > 0 ? [{sent, returned, exchange}] : [],
  )
}

/** `sorted` where the order that comes back is always the alphabet's. */
export function reorderingOf(property: Property): 'shuffled' | 'sorted' | undefined {
  const whole = listsOf(property)
    .map(({sent, returned}) => [sent.map(keyOf), returned.map(keyOf)] as const)
    .filter(([sent, returned]) => isDeepStrictEqual(sent.toSorted(), returned.toSorted()))
  if (whole.every(([sent, returned]) => isDeepStrictEqual(sent, returned))) return undefined
  return whole.every(([, returned]) => isDeepStrictEqual(returned, returned.toSorted())) ? 'sorted' : 'shuffled'
}

/** The named items that Azure adds to every list that lacks them, with what all of their sightings share. */
export function paddingOf(property: Property): JsonObject[] {
  const lists = listsOf(property)
  const items = property.definitions.flatMap(({item}) => item ?? [])
  const names = new Set(lists.flatMap(({returned}) => returned.filter((item) => member(item, 'name')).map(keyOf)))
  return [...names].sort().flatMap((name) => {
    const lacking = lists.filter(({sent}) => !sent.map(keyOf).includes(name))
    const added = lacking.map(({returned}) => returned.find((item) => keyOf(item) === name))
    const [first] = added
    if (
      !isJsonObject(first) ||
      added.includes(undefined) ||
      new Set(lacking.map(({exchange}) => exchange.recording)).size < 2
    ) {
      return []
    }
    const shared = Object.entries(first).filter(([key, value]) =>
      added.every((item) => isDeepStrictEqual(member(item, key), value)),
    )
    const item = Object.fromEntries(shared)
    return lacking.every(({exchange}) => isPublishable(item, items, exchange, '')) ? [item] : []
  })
}
