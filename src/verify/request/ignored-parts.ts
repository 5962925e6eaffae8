import {isList, isObject, member, type Planned} from '../evidence/planned-value.js'
import {below} from './list-keys.js'

/** azapi's `ignore_body_changes`. It takes a value from `source` only where both have one, so never over a null. */
export function overridden(body: Planned, source: Planned, paths: readonly string[], path = ''): Planned {
  if (paths.length === 0 || body === null || body === undefined || source === undefined) return body
  if (paths.includes(path)) return source
  if (!isObject(body)) return body
  const parts = Object.keys(body).map((key) => [
    key,
    overridden(body[key], member(source, key), paths, below(path, key)),
  ])
  return Object.fromEntries(parts)
}

/** Terraform's `ignore_changes`. It takes the stored value for a key that both have, also over a null. */
export function keepingStored(written: Planned, stored: Planned, [step, ...rest]: readonly string[]): Planned {
  if (written === undefined || stored === undefined) return written
  if (step === undefined) return stored
  if (isList(written) && isList(stored)) {
    return written.map((item, at) => (String(at) === step ? keepingStored(item, stored[at], rest) : item))
  }
  if (!isObject(written) || member(written, step) === undefined) return written
  return {...written, [step]: keepingStored(written[step], member(stored, step), rest)}
}

/** azapi's `ignore_null_property`, which also takes nulls out of lists. */
export function withoutNulls(value: Planned): Planned {
  if (isList(value)) return value.filter((item) => item !== null).map(withoutNulls)
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (each === null ? [] : [[key, withoutNulls(each)]])),
  )
}
