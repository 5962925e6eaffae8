// What someone might change in Azure: each property that an edit under azurerm was seen to change, each switch that
// it sends, and what another type sets.
import {isDeepStrictEqual} from 'node:util'

import {leavesOf, textAt} from '../../src/emulator/document.js'
import type {Resource} from '../../src/emulator/service.js'
import {isJsonList, isJsonObject, type Json} from '../../src/model/json/json.js'
import {type Change, changed, placeOf, type Steps} from './change.js'
import type {World} from './world.js'

export interface Drift extends Change {
  /** The resource's key in the store. */
  readonly id: string
  readonly from?: Json
}

function changesIn(from: Json | undefined, value: Json | undefined, steps: Steps): Omit<Drift, 'id'>[] {
  if (isDeepStrictEqual(from, value)) return []
  // An identity's parts, and a reference, make sense only together.
  const isWhole = steps.join() === 'identity' || (from === undefined && textAt(value, 'id') !== undefined)
  if (isJsonObject(value) && (from === undefined || isJsonObject(from)) && !isWhole) {
    const keys = new Set([...Object.keys(from ?? {}), ...Object.keys(value)])
    return [...keys].flatMap((key) => changesIn(from?.[key], value[key], [...steps, key]))
  }
  const namesOf = (list: readonly Json[]) => list.map((item) => isJsonObject(item) && (item.name ?? true))
  if (
    isJsonList(from) &&
    isJsonList(value) &&
    from.every(isJsonObject) &&
    isDeepStrictEqual(namesOf(from), namesOf(value))
  ) {
    return from.flatMap((item, index) => changesIn(item, value[index], [...steps, index]))
  }
  return value !== undefined || steps[0] === 'tags' || canVanish(from) ? [{steps, from, value}] : []
}

/** Where the emulator drops a switch, a number or a word of a fixed set, Azure shows its default. */
const canVanish = (value: Json | undefined) =>
  typeof value === 'string' ? !/^([A-Z][a-z]+)*$/.test(value) : typeof value === 'object' && leavesOf(value).length > 0

/** azapi takes these for a hidden secret, so they are tried beside any other drift of the same property. */
export const clears = ({value}: Drift) => value === undefined || value === '' || value === '*'

export function driftsBetween(before: World, after: World): Drift[] {
  const later = new Map(after.store)
  return before.store.flatMap(([id, resource]) => {
    const sent = [before, after].flatMap(({provenance}) => leavesOf(provenance[id]?.sent))
    const places = sent.map(([path]) => `${path.replaceAll(/\[.*?\]/g, '')}.`)
    // What the server derives cannot drift by itself.
    const isSettable = ({steps}: Change) =>
      sent.length === 0 || places.some((place) => place.startsWith(`${placeOf(steps)}.`))
    const changes = later.has(id) ? changesIn(resource, later.get(id), []) : []
    return changes.filter(isSettable).map((change) => ({...change, id}))
  })
}

const OPPOSITES = new Map<Json, Json>(
  (
    [
      [true, false],
      ['Enabled', 'Disabled'],
      ['enabled', 'disabled'],
      ['Allow', 'Deny'],
    ] as const
  ).flatMap(([on, off]) => [
    [on, off],
    [off, on],
  ]),
)

function flipsIn(sent: Json | undefined, from: Json | undefined, steps: Steps): Omit<Drift, 'id'>[] {
  if (isJsonObject(sent) && isJsonObject(from)) {
    return Object.keys(sent).flatMap((key) => flipsIn(sent[key], from[key], [...steps, key]))
  }
  if (isJsonList(sent) && isJsonList(from)) {
    return typeof from[0] === 'object' ? flipsIn(sent[0], from[0], [...steps, 0]) : []
  }
  const value = from === undefined ? undefined : OPPOSITES.get(from)
  return value === undefined ? [] : [{steps, from, value}]
}

/** Each switch that azurerm sent to one of those resources, turned. It sends some for which no fixture has an argument. */
export function flipsOf({store, provenance}: World, isOwn: (id: string) => boolean): Drift[] {
  return store.flatMap(([id, resource]) =>
    (isOwn(id) ? flipsIn(provenance[id]?.sent, resource, []) : []).map((flip) => ({...flip, id})),
  )
}

export function drifted(world: World, drifts: readonly Drift[]): World {
  if (drifts.length === 0) return world
  const own = (id: string) => drifts.filter((drift) => drift.id === id)
  const store = world.store.map(
    ([id, resource]) => [id, own(id).reduce<Json | undefined>(changed, resource) as Resource] as const,
  )
  return {...world, store}
}

/** The drift of the same named items in another world, where a write may have put a list in another order. */
export function carriedOver(drift: Drift, from: World, to: World): Drift {
  let [theirs, ours]: (Json | undefined)[] = [from, to].map(({store}) => store.find(([id]) => id === drift.id)?.[1])
  const into = (value: Json | undefined, step: number | string) => (value as Record<string, Json> | undefined)?.[step]
  const steps = drift.steps.map((step) => {
    theirs = into(theirs, step)
    const name = textAt(theirs, 'name')
    const index = name && isJsonList(ours) ? ours.findIndex((item) => textAt(item, 'name') === name) : -1
    const own = index === -1 ? step : index
    ours = into(ours, own)
    return own
  })
  return {...drift, steps}
}
