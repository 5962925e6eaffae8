import type {Mapping} from '../entry.js'

/** A write-only secret is often ephemeral, and new in every run. As in azurerm, only a new version sends it. */
export function secretVersion(path: string, version: Mapping): Mapping {
  return `${version} != null ? { "${path}" = ${version} } : null`
}
