import {armKey, splitVersionedType} from '../model/arm-id.js'
import {isFold} from './entry.js'
import type {Service} from './service.js'

/** Of an azurerm type, or of an ARM type with or without its version. */
export const serviceKey = (type: string): string => armKey(splitVersionedType(type).type)

/** Each type of which the service says anything. It is loaded when one of them is first asked about. */
export function keysOf(service: Service): string[] {
  const {entries = {}, ids = {}, azure, equivalences, nameless = [], friendlyNames = {}} = service
  const owners = Object.values(entries).flatMap((entry) => (isFold(entry) ? entry : entry.inline)?.foldsInto ?? [])
  const types = [
    ...[...Object.keys({...entries, ...ids}), ...owners].map((name) => `azurerm_${name}`),
    ...Object.values(entries).flatMap((entry) => (isFold(entry) ? [] : entry.type)),
    ...Object.values(ids).flatMap((rule) => (rule.kind === 'own' && rule.childType) || []),
    ...Object.keys({...azure, ...equivalences, ...friendlyNames}),
    ...nameless.flatMap(({type, azurermType}) => [type, azurermType]),
  ]
  return [...new Set(types.map(serviceKey))]
}
