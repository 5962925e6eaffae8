// What the Microsoft.Network types have in common.
import type {Mapping} from '../../entry.js'
import {heldIds, linksInHeldOrder} from '../../idioms/held-order.js'

export const networkType = (name: string): string => `Microsoft.Network/${name}@2025-01-01`

/** The id of the resource that `name` names in the resource's own group. */
export const inGroup = (type: string, name: Mapping): Mapping =>
  `named("Microsoft.Network/${type}", ${name}, group(resource_group_name))`

/** Azure takes one write at a time to a network and what hangs on it. azurerm queues them behind a lock. */
export const BUSY = ['AnotherOperationInProgress', 'ReferencedResourceNotProvisioned', 'RetryableError']

/** A read-only text, which Azure leaves out until it has one. */
export const reported = (path: string): Mapping => `try(self.output.properties.${path}, "")`

/** A PUT deletes the children that it omits, so while the code states none, those that Azure has are sent back. */
export function inlineOrLive(block: string, property: string, own: Mapping, readOnly: readonly string[]): Mapping {
  const writable = `setsubtract(keys(child.properties), ${JSON.stringify(readOnly)})`
  const held = `[
    for child in current("properties.${property}") : {
      name       = child.name
      properties = { for name in ${writable} : name => child.properties[name] }
    }
  ]`
  return `written(${block}) ? live(stated(${block}) ? ${own} : null, ${held}) : unmanaged([])`
}

/** With no association azurerm left the link alone, and a policy or a network manager may own it. */
export const linkOrLive = (association: string, target: string, property: string): Mapping =>
  `written(${association}) ? ref(${association}.${target}) : current("properties.${property}.{id: id}")`

export function linksOrLive(association: string, target: string, property: string, applies: Mapping = 'true'): Mapping {
  const own = linksInHeldOrder(`[for link in ${association} : link.${target} if ${applies}]`, heldIds(property))
  return `written(${association}) ? ${own} : current("properties.${property}[].{id: id}")`
}

/**
 * By name, the properties that Azure has for the items of one of the resource's own arrays. As a whole that cannot fail,
 * it becomes one local.
 */
export const liveItems = (array: string): Mapping =>
  `try({ for live in current("properties.${array}") : live.name => live.properties }, {})`

/** A link in a list item, which azurerm leaves alone while its argument is not set. */
export const refOr = (id: Mapping, live: Mapping): Mapping => `ref(${id}) != null ? ref(${id}) : ${live}`
