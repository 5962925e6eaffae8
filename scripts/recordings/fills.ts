// What Azure fills in where a request has nothing.
import {isDeepStrictEqual} from 'node:util'

import {type Dimension, DIMENSIONS, type Fill, type Form} from '../../src/catalog/arm/filled.js'
import {isJsonObject} from '../../src/model/json/json.js'
import {textAt, valueAt} from '../../src/model/json/json-path.js'
import {type Exchange, skuOf} from './exchanges.js'
import {isPublishable, templateOf} from './publishable.js'
import type {Property, Sighting} from './sightings.js'

function variantOf({returned, parentSku}: Exchange): Partial<Record<Dimension, string>> {
  const sku = parentSku && skuOf(returned) === parentSku ? undefined : skuOf(returned)
  return {kind: textAt(returned, 'kind')?.toLowerCase(), sku: sku?.toLowerCase(), parentSku: parentSku?.toLowerCase()}
}

/** A kind that no client ever sends is Azure's own label, and no choice that a default could follow. */
function dimensionsOf({sightings}: Property): Dimension[] {
  const hasKind = sightings.some(({exchange}) => exchange.sent.kind)
  return DIMENSIONS.filter((dimension) => hasKind || dimension !== 'kind')
}

const distinct = <T>(values: readonly T[]): T[] => [...new Set(values)].sort()
const namesOf = (sightings: readonly Sighting[]) =>
  distinct(sightings.map(({exchange}) => exchange.id.split('/').at(-1)))

/** The property of the request, beside this one, whose value it has each time. */
function copied({path}: Property, sightings: readonly Sighting[]): Form | undefined {
  const around = path.slice(0, -1)
  if (distinct(sightings.map(({returned}) => JSON.stringify(returned))).length < 2) return undefined
  const source = Object.keys(valueAt(sightings[0]?.exchange.sent, around) ?? {}).find((key) =>
    sightings.every(
      ({exchange, returned}) => typeof returned === 'string' && returned === valueAt(exchange.sent, [...around, key]),
    ),
  )
  return source === undefined ? undefined : {copy: [...around, source].join('.')}
}

function templated(sightings: readonly Sighting[]): Form | undefined {
  const filled = sightings.filter(({returned}) => returned !== undefined)
  const [template, ...others] = distinct(filled.map(({returned, exchange}) => templateOf(returned, exchange)))
  const groups = distinct(filled.map(({exchange}) => exchange.recording))
  return template && others.length === 0 && namesOf(filled).length > 1 && groups.length > 1 ? {template} : undefined
}

function constant({path, definitions}: Property, sightings: readonly Sighting[]): Form | undefined {
  const value = sightings[0]?.returned
  const name = path.join('.').endsWith('sku.name') ? 'sku' : (path.at(-1) ?? '')
  const holds = ({returned, exchange}: Sighting) =>
    isDeepStrictEqual(returned, value) && isPublishable(returned, definitions, exchange, name)
  // A text that every request holds elsewhere is the client's own.
  const isEcho =
    typeof value === 'string' &&
    !/^(|disabled|enabled)$/i.test(value) &&
    !definitions.some(({words}) => words) &&
    sightings.every(({exchange}) => JSON.stringify(exchange.sent).includes(JSON.stringify(value)))
  return value !== undefined && !isEcho && sightings.every(holds) ? {value} : undefined
}

/** The longest run of the newest API versions in which the sightings agree. */
function newestConstant(property: Property, sightings: readonly Sighting[]): Fill | undefined {
  for (const since of distinct(sightings.map(({exchange}) => exchange.apiVersion))) {
    const older = sightings.filter(({exchange}) => exchange.apiVersion < since)
    const newer = sightings.filter((each) => !older.includes(each))
    const form = constant(property, newer)
    if (!form) continue
    // A version that does not have the property yet says nothing against it.
    const differs = older.some(
      ({returned}) => returned !== undefined && !isDeepStrictEqual(returned, newer[0]?.returned),
    )
    const depth = Math.min(...newer.map(({depthSent}) => depthSent))
    const within = property.path.slice(0, depth).join('.')
    const lone = dimensionsOf(property).flatMap((dimension) => {
      const seen = distinct(newer.map(({exchange}) => variantOf(exchange)[dimension]))
      return seen.length === 1 && seen[0] !== undefined ? [[dimension, seen] as const] : []
    })
    return {
      ...form,
      ...(lone.length > 0 && {when: Object.fromEntries(lone)}),
      ...(differs && {since}),
      ...(within !== '' && within !== 'properties' && {within}),
    }
  }
  return undefined
}

/** Whether the newest API version alone decides it, although older ones were seen in variants that it was not. */
function hidesVariants(fill: Fill, sightings: readonly Sighting[], dimension: Dimension): boolean {
  const others = sightings.filter(
    ({returned}) => returned !== undefined && !('value' in fill && isDeepStrictEqual(returned, fill.value)),
  )
  const agreeing = sightings.filter((each) => each.returned !== undefined && !others.includes(each))
  const seen = new Set(agreeing.map(({exchange}) => variantOf(exchange)[dimension]))
  return others.some(({exchange}) => !seen.has(variantOf(exchange)[dimension]))
}

function byVariant(property: Property, sightings: readonly Sighting[], dimension: Dimension): Fill[] | undefined {
  const variants = distinct(sightings.flatMap(({exchange}) => variantOf(exchange)[dimension] ?? []))
  if (variants.length < 2) return undefined
  const fills = new Map<string, Fill>()
  for (const variant of variants) {
    const own = sightings.filter(({exchange}) => variantOf(exchange)[dimension] === variant)
    const fill = newestConstant(property, own)
    if (!fill && own.some(({returned}) => returned !== undefined)) return undefined
    if (!fill) continue
    const key = JSON.stringify({...fill, when: {...fill.when, [dimension]: undefined}})
    const shared = [...(fills.get(key)?.when?.[dimension] ?? []), variant]
    fills.set(key, {...fill, when: {...fill.when, [dimension]: shared}, only: true})
  }
  return [...fills.values()]
}

/** The sightings in which nobody has ever set the property. */
export function unsetSightings({sightings}: Property): Sighting[] {
  return sightings.filter(({sent, sentEarlier, returnedEarlier, exchange, hasPlace}) => {
    const isInherited = exchange.earlier !== undefined && (sentEarlier ?? returnedEarlier) !== undefined
    return hasPlace && sent === undefined && !isInherited
  })
}

/** Empty where Azure chooses a value by something that the recordings do not show: that is no default. */
export function fillsOf(property: Property): Fill[] {
  const unset = unsetSightings(property)
  if (unset.every(({returned}) => returned === undefined)) return []
  if (unset.some(({returned}) => isJsonObject(returned) && Object.keys(returned).length > 0)) return []
  const derived = copied(property, unset) ?? templated(unset)
  if (derived) return [derived]
  const fill = newestConstant(property, unset)
  if (fill && !dimensionsOf(property).some((dimension) => hidesVariants(fill, unset, dimension))) return [fill]
  return (
    dimensionsOf(property)
      .map((dimension) => byVariant(property, unset, dimension))
      .find(Boolean) ?? []
  )
}
