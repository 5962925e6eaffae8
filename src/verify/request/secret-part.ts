import {HIDDEN} from '../../plan/secrets.js'
import {isEmpty, isList, isObject, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {below, type ListKeys} from './list-keys.js'

/** Whether Azure answers with nothing, or with a mask, in place of a value. */
export const isWithheld = (live: Planned): boolean =>
  isEmpty(live) || (typeof live === 'string' && /^(\*+|<redacted>)$/.test(live))

/** With `sensitive_body_version`, a PUT holds only the paths of `sensitive_body` whose version is new. */
export function secretsDue(secret: Planned, versions: Planned, storedVersions: Planned): Planned {
  if (!isObject(versions)) return secret ?? undefined
  const due = Object.keys(versions).filter((path) => versions[path] !== member(storedVersions, path))
  const pick = (value: Planned, path: string): Planned => {
    if (value === null || due.includes(path)) return value ?? undefined
    if (value === UNKNOWN) return due.some((each) => each.startsWith(path)) ? value : undefined
    if (isList(value)) return value.map((item, at) => pick(item, `${path}[${at}]`)).filter((item) => item !== undefined)
    return isObject(value) ? mapDefined(value, (each, key) => pick(each, below(path, key))) : undefined
  }
  return pick(secret, '')
}

/**
 * A `sensitive_body` with no secret left in it. The live value stands for one that is the same or cannot be told, and a
 * placeholder for one that differs. What Azure does not show is left out, since nothing can be said of it.
 */
export function disguised(secret: Planned, live: Planned, keys: ListKeys, path = ''): Planned {
  if (secret === undefined || secret === null) return secret
  if (isWithheld(live)) return undefined
  if (secret === UNKNOWN) return isObject(live) ? undefined : live
  if (isObject(secret)) {
    return mapDefined(secret, (each, key) => disguised(each, member(live, key), keys, below(path, key)))
  }
  if (!isList(secret)) return secret === live ? live : HIDDEN
  const liveItems = keys.counterparts(secret, live, path)
  return secret.map((item, at) => {
    const shown = disguised(item, liveItems[at], keys, path)
    if (!isObject(item)) return shown ?? liveItems[at] ?? HIDDEN
    const names = keys.propertiesAt(path).filter((name) => typeof item[name] === 'string')
    return {...(isObject(shown) && shown), ...Object.fromEntries(names.map((name) => [name, item[name]]))}
  })
}

/** The properties that lead to each value of a `sensitive_body`. */
export function secretPaths(secret: Planned, path: readonly string[] = []): (readonly string[])[] {
  if (isList(secret)) return secret.flatMap((item) => secretPaths(item, path))
  if (isObject(secret)) return Object.entries(secret).flatMap(([key, each]) => secretPaths(each, [...path, key]))
  return path.length > 0 ? [path] : []
}

/** Undefined if no key is left. */
function mapDefined(object: object, change: (value: Planned, key: string) => Planned): Planned {
  const entries = Object.entries(object).map(([key, each]) => [key, change(each as Planned, key)] as const)
  const left = entries.filter(([, each]) => each !== undefined)
  return left.length > 0 ? Object.fromEntries(left) : undefined
}
