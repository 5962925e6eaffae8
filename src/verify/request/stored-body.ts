// A refresh does not make the state's body the live one. It reads only the keys that the state has, and keeps the old
// value where Azure has none, or where `ignore_casing`, `ignore_null_property`, `ignore_other_items_in_list` or
// `ignore_body_changes` says so. Only a move or an import stores what is live.
import type {Definition} from '../../catalog/arm/definitions/index.js'
import {isSecretName} from '../../plan/secrets.js'
import {isEmpty, isList, isObject, member, type Planned} from '../evidence/planned-value.js'
import {below, type ListKeys} from './list-keys.js'
import {isWithheld} from './secret-part.js'
import {isWritable} from './writable-part.js'

interface Place {
  readonly keys: ListKeys
  readonly path: string
  readonly definition: Definition | undefined
}

/**
 * An imported body, with the state's word for what no import shows: what Azure withholds, and what azapi's definition
 * lacks. A value that `sent` changes may be of that kind too.
 */
export function withWithheld(read: Planned, stored: Planned, sent: Planned, place: Place): Planned {
  const {keys, path, definition} = place
  if (isEmpty(stored)) return read
  if (isObject(stored) && (isObject(read) || read === undefined)) {
    const partAt = (key: string): Planned => {
      if (!isWritable(definition, key)) return stored[key]
      const within = {keys, path: below(path, key), definition: definition?.property(key)}
      return withWithheld(member(read, key), stored[key], member(sent, key), within)
    }
    const parts = Object.keys(stored).map((key) => [key, partAt(key)])
    return {...read, ...Object.fromEntries(parts.filter(([, each]) => each !== undefined))}
  }
  if (isList(read)) {
    const [storedItems, sentItems] = [stored, sent].map((list) => keys.counterparts(read, list, path))
    const within = {...place, definition: definition?.item}
    return read.map((item, at) => withWithheld(item, storedItems?.[at], sentItems?.[at], within))
  }
  if (!isWithheld(read)) return read
  const isSecret = definition?.writeOnly || definition?.sensitive || isSecretName(path.split('.').at(-1) ?? '')
  const isEdited = !isEmpty(sent) && typeof sent !== 'object' && sent !== stored
  return !isEmpty(read) || isSecret || isEdited ? stored : read
}

/** The state's body, less the keys that Azure no longer has. */
export function stillLive(stored: Planned, read: Planned): Planned {
  if (!isObject(stored) || !isObject(read)) return read === undefined ? undefined : stored
  return Object.fromEntries(Object.keys(stored).map((key) => [key, stillLive(stored[key], member(read, key))]))
}
