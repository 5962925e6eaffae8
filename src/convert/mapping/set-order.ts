import {crc32} from 'node:zlib'

import type {Field} from '../../catalog/schema.js'
import {compare} from '../../model/collections/ordering.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'

// azurerm sends a set in the order of its elements' hashes, Azure keeps that order, and azapi sees any other as a change.

/** Gives the text that azurerm hashes for an element. */
export type HashInput = (element: Json) => string

export function hashInputOf(field: Field, usesHashString: boolean): HashInput {
  return usesHashString
    ? String
    : (element) => (field.fields ? blockText(element, field) : valueText(element, elementField(field)))
}

/** The elements, each once, in the order that azurerm sends them. */
export function inSetOrder<Element>(elements: readonly Element[], hashed: (element: Element) => string): Element[] {
  const byHash = new Map(elements.map((element) => [String(crc32(hashed(element))), element]))
  return [...byHash].sort(([a], [b]) => compare(a, b)).map(([, element]) => element)
}

function elementField(field: Field): Field {
  return {...field, type: field.type.replace(/^\w+\((.*)\)$/, '$1')}
}

function blockText(block: Json, {fields = new Map<string, Field>()}: Field): string {
  const settable = [...fields].filter(([, field]) => field.settable)
  return settable
    .map(([name, field]) => `${name}:${valueText((isJsonObject(block) && block[name]) || null, field)}`)
    .join('')
}

/** The provider reads an absent value as its type's zero. */
function valueText(value: Json, field: Field): string {
  const memberText = (member: Json): string =>
    field.fields ? `<${blockText(member, field)}>;` : valueText(member, elementField(field))
  const members = isJsonList(value) ? value : []
  switch (field.type.replace(/\(.*/, '')) {
    case 'bool':
      return value ? '1;' : '0;'
    case 'number':
      return `${String(value ?? 0)};`
    case 'list':
      return `(${members.map(memberText).join('')});`
    case 'set':
      return `{${inSetOrder(members, hashInputOf(field, false)).map(memberText).join('')}};`
    case 'map': {
      const entries = Object.entries(isJsonObject(value) ? value : {}).sort(([a], [b]) => compare(a, b))
      return `[${entries.map(([key, item]) => `${key}:${String(item)};`).join('')}];`
    }
    default:
      return `${String(value ?? '')};`
  }
}
