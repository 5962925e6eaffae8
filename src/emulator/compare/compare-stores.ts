import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../model/json/json.js'
import {mapValues, without} from '../document.js'
import type {Resource} from '../service.js'
import type {Services} from '../services.js'
import type {Snapshot} from '../store.js'
import {differences, present, type SetMembers, type ValueDifference} from './difference.js'
import {isLeftToAzure} from './left-to-azure.js'

export interface StoreDifference extends ValueDifference {
  readonly id: string
  readonly armType: string
}

/** What tells a difference that means nothing. */
export interface Leeway {
  readonly sets: SetMembers
  readonly types: Services['types']
}

const GUID_NAME = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

/** In one spelling of what ARM takes in several. */
function plain(value: Json, key = ''): Json {
  if (isJsonList(value)) return value.map((item) => plain(item))
  if (isJsonObject(value)) return mapValues(value, plain)
  if (typeof value !== 'string') return value
  if (key === 'location' || (key === 'type' && /assigned/i.test(value))) return value.toLowerCase().replaceAll(' ', '')
  return value.startsWith('/subscriptions/') ? value.toLowerCase() : value
}

/** azurerm cuts a long TXT record into pieces, so no leaf holds that member whole. */
const firstPiece = (member: Json): Json => (typeof member === 'string' ? member.slice(0, 254) : member)

function comparable({id: _id, name: _name, type: _type, identity, ...rest}: JsonObject): Json {
  const hasIdentity = isJsonObject(identity) && identity.type !== 'None'
  return present(plain({...rest, ...(hasIdentity && {identity})})) ?? {}
}

/** A name that a provider drew at random says nothing, so such resources go by their order. */
function keyed(store: Snapshot, isDrawn: (key: string) => boolean): Map<string, Resource> {
  const content = (resource: Resource) => JSON.stringify(resource.properties, ['roleName', 'principalId'])
  const drawn = store.filter(([key]) => isDrawn(key)).toSorted(([, a], [, b]) => content(a).localeCompare(content(b)))
  return new Map([
    ...store.filter(([key]) => !isDrawn(key)),
    ...drawn.map(([key, resource], index) => [key.replace(GUID_NAME, `(new ${index})`), resource] as const),
  ])
}

/** The emulator does not know every default, and a switch that it does not hold is off. */
const isOff = ({expected, actual}: ValueDifference) => (expected ?? false) === false && (actual ?? false) === false

export function compareStores(theirs: Snapshot, ours: Snapshot, {sets, types}: Leeway): StoreDifference[] {
  const inBoth = (key: string) => [theirs, ours].every((store) => store.some(([other]) => other === key))
  const isDrawn = (key: string) => GUID_NAME.test(key) && !inBoth(key)
  const expected = keyed(theirs, isDrawn)
  const actual = keyed(ours, isDrawn)
  const members = new Set([...sets].flatMap((member) => [member, plain(member), firstPiece(member)]))
  return [...new Map([...actual, ...expected])].flatMap(([key, {id, type: armType}]): StoreDifference[] => {
    const wanted = expected.get(key)
    const given = actual.get(key)
    if (wanted && given) {
      const {readOnly = []} = types.get(armType.toLowerCase()) ?? {}
      const settable = (resource: JsonObject) => comparable(readOnly.reduce(without, resource))
      const found = differences(settable(wanted), settable(given), members)
      return found.filter((one) => !isOff(one) && !isLeftToAzure(one, armType)).map((one) => ({...one, id, armType}))
    }
    const parent = key.split('/').slice(0, -2).join('/')
    if (expected.has(parent) !== actual.has(parent)) return []
    return [{id, armType, path: '', expected: wanted && 'exists', actual: given && 'exists'}]
  })
}
