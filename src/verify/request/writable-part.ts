import type {Definition} from '../../catalog/arm/definitions/index.js'
import {isList, isObject, type Planned} from '../evidence/planned-value.js'

/** Whether azapi's definition lets a key through. It knows each property in one letter case only. */
export function isWritable(definition: Definition | undefined, key: string): boolean {
  if (definition?.kind !== 'object') return true
  return definition.property(key)?.readOnly === false && (definition.spellingOf(key) ?? key) === key
}

/** What azapi keeps of a body that it has read from Azure, or mixed with one: no read-only or undefined property. */
export function writablePart(value: Planned, definition: Definition | undefined): Planned {
  if (!definition) return value
  if (isList(value)) return value.map((item) => writablePart(item, definition.item))
  if (!isObject(value)) return value
  const keys = Object.keys(value).filter((key) => isWritable(definition, key))
  return Object.fromEntries(keys.map((key) => [key, writablePart(value[key], definition.property(key))]))
}
