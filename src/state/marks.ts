import {isJsonList, type Json, type JsonObject, textsIn} from '../model/json/json.js'
import {stepInto, untyped, valueAt} from '../model/json/json-path.js'

/** The texts at the paths of a state file's `sensitive_attributes`. */
export function textsAtPaths(attributes: JsonObject, paths: Json | undefined): string[] {
  if (!isJsonList(paths) || paths.length === 0) return []
  const descend = (inner: Json | undefined, step: Json): Json | undefined => {
    const key = valueAt(step, ['value', 'value']) ?? stepInto(step, 'value')
    return stepInto(untyped(inner), typeof key === 'number' ? key : String(key))
  }
  return paths.flatMap((path) => (isJsonList(path) ? textsIn(path.reduce(descend, attributes)) : []))
}

/** The texts that `sensitive_values` marks. It has the shape of the values, with `true` at the sensitive parts. */
export function textsMarked(value: Json | undefined, marks: Json | undefined): string[] {
  if (marks === true) return textsIn(value)
  if (typeof marks !== 'object' || marks === null) return []
  return Object.entries(marks).flatMap(([key, inner]) =>
    textsMarked(stepInto(value, isJsonList(marks) ? Number(key) : key), inner as Json),
  )
}
