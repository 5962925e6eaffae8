import type {Mapping} from '../entry.js'

/** The lines of an object that names a key by its vault, name and version, given its URL. */
export function keyParts(url: Mapping): string {
  return `
    keyVaultUri = "https://\${split("/", ${url})[2]}"
    keyName     = split("/", ${url})[4]
    keyVersion  = try(split("/", ${url})[5], "")`
}
