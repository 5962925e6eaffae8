import type {Mapping} from '../entry.js'

/** An id as azurerm respells it, of the spellings that Azure is known to give. */
export const respelled = (id: Mapping): Mapping => `replace(${id}, "resourcegroups/", "resourceGroups/")`

/** The id of a parent that a block may give by its id or by its names. */
export const idOr = (id: string, byNames: Mapping): Mapping =>
  `possible(resource_group_name != null) && ${id} == null ? ${byNames} : ${id}`

export const inGroup = (type: string, name: string): Mapping => `named("${type}", ${name}, group(resource_group_name))`
