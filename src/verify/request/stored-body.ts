// A refresh does not make the state's body the live one. It reads only the keys that the state has, and keeps the old
// value where Azure has none, or where `ignore_casing`, `ignore_null_property`, `ignore_other_items_in_list` or
// `ignore_body_changes` says so. Only a move or an import stores what is live.
import {isSecretName} from '../../plan/secrets.js'
import {isEmpty, isList, isObject, member, type Planned} from '../evidence/planned-value.js'
import {below, type ListKeys} from './list-keys.js'
import {isWithheld} from './secret-part.js'

/** A body read from Azure, with the state's word for what Azure withholds: a secret, or a value that `sent` changes. */
export function withWithheld(read: Planned, stored: Planned, sent: Planned, keys: ListKeys, path = ''): Planned {
  if (isEmpty(stored)) return read
  if (isObject(stored) && (isObject(read) || read === undefined)) {
    const parts = Object.keys(stored).map((key) => [
      key,
      withWithheld(member(read, key), stored[key], member(sent, key), keys, below(path, key)),
    ])
    return {...read, ...Object.fromEntries(parts.filter(([, each]) => each !== undefined))}
  }
  if (isList(read)) {
    const [storedItems, sentItems] = [stored, sent].map((list) => keys.counterparts(read, list, path))
    return read.map((item, at) => withWithheld(item, storedItems?.[at], sentItems?.[at], keys, path))
  }
  if (!isWithheld(read)) return read
  const isEdited = !isEmpty(sent) && typeof sent !== 'object' && sent !== stored
  return !isEmpty(read) || isEdited || isSecretName(path.split('.').at(-1) ?? '') ? stored : read
}

/** The state's body, less the keys that Azure no longer has. */
export function stillLive(stored: Planned, read: Planned): Planned {
  if (!isObject(stored) || !isObject(read)) return read === undefined ? undefined : stored
  return Object.fromEntries(Object.keys(stored).map((key) => [key, stillLive(stored[key], member(read, key))]))
}
