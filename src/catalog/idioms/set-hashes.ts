// The texts that azurerm hashes to put a set in order, for an entry's `hashedAs`.
import {isJsonObject, type Json} from '../../model/json/json.js'

export function memberText(block: Json, name: string): string {
  return String((isJsonObject(block) ? block[name] : undefined) ?? '')
}

/** The named members of a block, each followed by a dash. */
export function dashed(...names: readonly string[]): (block: Json) => string {
  return (block) => names.map((name) => `${memberText(block, name)}-`).join('')
}

/** An address counts as the range that holds only it. */
export function asRange(address: Json): string {
  return String(address).includes('/') ? String(address) : `${String(address)}/32`
}

export function lowerCased(text: Json): string {
  return String(text).toLowerCase()
}

/** For the sets at these paths, whose hash takes no notice of case. */
export function caseless(...paths: readonly string[]): Record<string, typeof lowerCased> {
  return Object.fromEntries(paths.map((path) => [path, lowerCased]))
}
