import {isGuid} from '../../model/arm-id.js'
import {isEmpty, isList, member, type Planned, type PlannedObject} from '../evidence/planned-value.js'

/** Properties whose values are words from a fixed set, which ARM reads in any letter case. */
const ENUMERATED =
  /(type|kind|tier|sku|protocol|access|direction|status|state|mode|level|action|method|version|polic(y|ies)|category(group)?|redundancy|transport|bypass)$/i
const UNORDERED =
  /(zones|prefixes|ranges|ids|actions|addresses|audiences|scopes|locations|cidrs|fqdns|ports|protocols|rights|keys|secrets|certificates)$/i

/** Lists that ARM also takes, and may give back, as one value under a singular name. */
const PLURALS = new Map(
  [
    'addressPrefix',
    'sourceAddressPrefix',
    'destinationAddressPrefix',
    'sourcePortRange',
    'destinationPortRange',
    'backendAddressPool',
  ].map((name) => [name, name.endsWith('x') ? `${name}es` : `${name}s`]),
)

export const isArmPath = (value: Planned): value is string =>
  typeof value === 'string' && /^\/(subscriptions|providers)\//i.test(value)

export const normalLocation = (location: string): string => location.replaceAll(' ', '').toLowerCase()

/** One spelling for all that Azure takes to mean the same, under the properties that lead to it. */
export function canonical(value: boolean | number | string, properties: readonly string[]): string {
  const text = String(value)
  const name = properties.at(-1) ?? ''
  // A built-in role has one GUID, under any scope or none.
  if (/^roleDefinitionId$/i.test(name)) return text.toLowerCase().replace(/.*\//, '')
  if (/^locations?(name)?$/i.test(name)) return normalLocation(text)
  const caseless = isArmPath(text) || isGuid(text) || ENUMERATED.test(name) || properties.at(-2) === 'sku'
  return caseless ? text.toLowerCase() : text
}

/** Order counts unless it is known not to: name servers and command lines have one. */
export function isUnordered(property: string): boolean {
  return UNORDERED.test(property)
}

/** Azure gives an event hub's retention in days and in hours, and works out the one that a request leaves out. */
function withOneRetention(object: PlannedObject, other: PlannedObject): PlannedObject {
  const {messageRetentionInDays: days, retentionDescription: description} = object
  if (typeof days !== 'number') return object
  const [sendsDays, sendsHours] = [other.messageRetentionInDays, other.retentionDescription].map(
    (each) => !isEmpty(each),
  )
  if (sendsHours) return sendsDays ? object : {...object, messageRetentionInDays: undefined}
  const isSame =
    member(description, 'cleanupPolicy') === 'Delete' && member(description, 'retentionTimeInHours') === days * 24
  return sendsDays && isSame ? {...object, retentionDescription: undefined} : object
}

/** The live object in the terms of the sent one: each one-value list goes under the name that `other` uses for it. */
export function respelledLike(object: PlannedObject, other: PlannedObject): PlannedObject {
  // An address pool fills in the prefixes that the body asks it for.
  const isAllocated = !isEmpty(member(other, 'ipamPoolPrefixAllocations')) && isEmpty(member(other, 'addressPrefixes'))
  let respelled = withOneRetention(object, other)
  if (isAllocated) respelled = {...respelled, addressPrefix: undefined, addressPrefixes: undefined}
  for (const [singular, plural] of PLURALS) {
    const one = member(respelled, singular)
    const many = member(respelled, plural)
    if (!isEmpty(one) && isEmpty(member(other, singular)) && !isEmpty(member(other, plural))) {
      respelled = {...respelled, [singular]: undefined, [plural]: isEmpty(many) ? [one] : many}
    } else if (isList(many) && many.length === 1 && isEmpty(member(other, plural)) && member(other, singular)) {
      respelled = {...respelled, [singular]: one || many[0], [plural]: undefined}
    }
  }
  return respelled
}

/** A value that switches something off, which is what most properties default to. */
export function isOff(value: Planned): boolean {
  return value === false || value === 0 || (typeof value === 'string' && /^(disabled|none|off|default)$/i.test(value))
}

/** Names of switches that are commonly on until someone turns them off. */
export function tendsToBeOn(properties: readonly string[]): boolean {
  const name = properties.at(-1) ?? ''
  return (
    /^allow|public.*access|local.*auth.*enabled/i.test(name) ||
    /^body\.properties\.(is)?(enabled|state|status)$/i.test(properties.join('.'))
  )
}
