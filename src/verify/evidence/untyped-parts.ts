// A move takes keys such as `etag` and `updated` out of the body that it stores, wherever the definitions leave a
// value untyped, as in a workflow's definition. An import does not, so such a resource is read a second time.
import type {Definition} from '../../catalog/arm/definitions/index.js'
import type {JsonObject} from '../../model/json/json.js'
import {definitionFor} from '../request/document.js'
import {isList, isObject, member, type Planned} from './planned-value.js'

function holdsUntyped(value: Planned, definition: Definition | undefined): boolean {
  if (!definition || !(isList(value) || isObject(value))) return false
  if (definition.kind === 'any') return true
  return isList(value)
    ? value.some((item) => holdsUntyped(item, definition.item))
    : Object.keys(value).some((key) => holdsUntyped(value[key], definition.property(key)))
}

function restored(value: Planned, whole: Planned, definition: Definition | undefined): Planned {
  if (!definition || whole === undefined) return value
  if (definition.kind === 'any') return whole
  if (isList(value)) {
    return value.map((item, at) => restored(item, isList(whole) ? whole[at] : undefined, definition.item))
  }
  if (!isObject(value)) return value
  const parts = Object.keys(value).map((key) => [
    key,
    restored(value[key], member(whole, key), definition.property(key)),
  ])
  return Object.fromEntries(parts)
}

export function hasUntypedParts(attributes: Planned): boolean {
  return holdsUntyped(member(attributes, 'body'), definitionFor(attributes))
}

/** A moved resource's attributes, with each untyped part of its body as an import read it. */
export function withUntypedParts(moved: JsonObject | null | undefined, imported: JsonObject): Planned {
  return {...moved, body: restored(moved?.body, imported.body, definitionFor(moved))}
}
