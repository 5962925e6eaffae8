import {schemaOf} from '../catalog/schema.js'
import {compareStores} from '../emulator/compare/compare-stores.js'
import {merge, textAt, without} from '../emulator/document.js'
import {loadServices} from '../emulator/services.js'
import type {Snapshot} from '../emulator/store.js'
import {armKey} from '../model/arm-id.js'
import type {State} from '../state/state.js'
import type {CloudDifference} from './cloud-difference.js'
import {setMembersIn} from './set-members.js'

export type {CloudDifference}

/** `state` is the old code's. It tells which lists azurerm holds as sets, in an order that means nothing. */
export function cloudDifferences(old: Snapshot, made: Snapshot, {instances}: State): CloudDifference[] {
  const stored = instances.map(({address, attributes}) => ({attributes, fields: schemaOf(address.type)}))
  const sets = setMembersIn(stored, ({type}) => type.startsWith('set'))
  const found = compareStores(withListedPrefixes(old), withListedPrefixes(made), {sets, types: loadServices().types})
  return found.map(({id, path, expected, actual}) => ({id, path, old: expected, new: actual}))
}

/** azurerm 4 and 5 send a subnet's sole prefix under different keys. Both mean the same, and `verify` grades that write. */
function withListedPrefixes(cloud: Snapshot): Snapshot {
  return cloud.map(([key, resource]) => {
    const isSubnet = armKey(resource.type) === 'microsoft.network/virtualnetworks/subnets'
    const prefix = isSubnet ? textAt(resource, 'properties.addressPrefix') : undefined
    if (prefix === undefined) return [key, resource]
    const {properties} = merge({properties: {addressPrefixes: [prefix]}}, without(resource, 'properties.addressPrefix'))
    return [key, {...resource, properties}]
  })
}

/** The types that the emulator only stores and gives back: it fills in nothing, and refuses nothing of their own. */
export function plainTypes(cloud: Snapshot, madeUp: readonly string[]): string[] {
  const {types} = loadServices()
  const deployed = cloud.filter(([, {id}]) => !madeUp.includes(id))
  return [...new Set(deployed.map(([, {type}]) => type))].filter((type) => !types.has(armKey(type))).sort()
}
