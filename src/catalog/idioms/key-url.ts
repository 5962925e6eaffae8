import type {Mapping} from '../entry.js'

/** The URL of a key's vault as azurerm 3 sends it, with a closing slash. */
export const vaultUrlOf = (url: Mapping): Mapping => `"https://\${split("/", ${url})[2]}/"`

/** The lines of an object that names a key by its vault, name and version, given its URL. */
export function keyParts(url: Mapping, vaultEnd = ''): string {
  return `
    keyVaultUri = "https://\${split("/", ${url})[2]}${vaultEnd}"
    keyName     = split("/", ${url})[4]
    keyVersion  = kept(try(split("/", ${url})[5], ""))`
}
