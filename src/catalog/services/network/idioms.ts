// What the Microsoft.Network types have in common.
import type {Mapping} from '../../entry.js'

export const networkType = (name: string): string => `Microsoft.Network/${name}@2025-01-01`

/** The id of the resource that `name` names in the resource's own group. */
export const inGroup = (type: string, name: Mapping): Mapping =>
  `named("Microsoft.Network/${type}", ${name}, group(resource_group_name))`

/** Azure takes one write at a time to a network and what hangs on it. azurerm queues them behind a lock. */
export const BUSY = ['AnotherOperationInProgress', 'ReferencedResourceNotProvisioned', 'RetryableError']

/** A read-only text, which Azure leaves out until it has one. */
export const reported = (path: string): Mapping => `try(self.output.properties.${path}, "")`

/** A PUT deletes the children that it omits, so those that are resources of their own are sent back as they are. */
export const inlineOrUnmanaged = (block: string, element: string, properties: Mapping): Mapping =>
  `written(${block}) ? kept([
    for ${element} in ${block} : {
      name       = ${element}.name
      properties = ${properties}
    }
  ]) : unmanaged([])`

export const whenEmpty = (block: string, children: string): Record<Mapping, string> => ({
  [`written(${block}) && !present(${block})`]:
    `With no ${block} block azurerm left the live ${children} alone, but an empty list now deletes them. If ` +
    `something else manages them, add the list to ignore_changes.`,
})

/** With no association azurerm left the link alone, and a policy or a network manager may own it. */
export const linkOrLive = (association: string, target: string, property: string): Mapping =>
  `written(${association}) ? ref(${association}.${target}) : current("properties.${property}.{id: id}")`

export const linksOrLive = (association: string, target: string, property: string): Mapping =>
  `written(${association}) ? refs([for link in ${association} : link.${target}]) : current("properties.${property}[].{id: id}")`

/** By name, the properties that Azure has for the items of one of the resource's own arrays. */
export const liveItems = (array: string): Mapping =>
  `{ for live in current("properties.${array}") : live.name => live.properties }`
