import {append} from '../model/collections/multimap.js'
import {remembered} from '../model/collections/remembered.js'
import type {Service} from './service.js'
import {serviceKey} from './service-keys.js'
import {SHELF, type ShelvedService} from './shelf.js'

const BY_KEY = new Map<string, ShelvedService[]>()
for (const shelved of SHELF) for (const key of shelved.keys) append(BY_KEY, key, shelved)

/** The services that say anything of an azurerm type or an ARM type. No other is loaded. */
export function servicesFor(type: string): Service[] {
  return (BY_KEY.get(serviceKey(type)) ?? []).map(({load}) => load())
}

/** For the manual and the tests. A command that called this would load the whole catalogue. */
export const allServices = (): Service[] => SHELF.map(({load}) => load())

/** Gives what `find` makes of a type's services, and works that out once for each type. */
export function byType<Found>(find: (services: Service[], type: string) => Found): (type: string) => Found {
  const found = new Map<string, {readonly value: Found}>()
  const lookUp = (type: string) => ({value: find(servicesFor(type), type)})
  return (type) => remembered(found, type, lookUp).value
}
