import type {Mapping} from '../entry.js'

/**
 * For a computed argument that azurerm fills in itself when it makes the resource, and then leaves alone while it is null.
 * `path` is the key's own, and Azure must always return it.
 */
export const initially = (initial: Mapping, path: string, argument: string, value: Mapping = argument): Mapping =>
  `written(${argument}) ? live(${argument} != null ? ${value} : null, coalesce(current("${path}"), ${initial})) : unmanaged(${initial})`
