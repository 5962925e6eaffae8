import {createHash} from 'node:crypto'

import {joinArmId, splitVersionedType} from '../../model/arm-id.js'
import type {Json} from '../../model/json/json.js'
import {
  fromJson,
  type Functions,
  invalid,
  isList,
  isMap,
  isPrimitive,
  itemsOf,
  LazyObject,
  numberOf,
  sortedEntries,
  textOf,
  UNKNOWN,
  type Value,
  ValueSet,
} from './value.js'

const onText =
  (work: (text: string, second: string, third: string) => Value) =>
  (args: readonly Value[]): Value => {
    const [text = invalid(), second = '', third = ''] = args.map(textOf)
    return work(text, second, third)
  }

const digest = (algorithm: string) => onText((text) => createHash(algorithm).update(text).digest('hex'))

/** Undefined where JavaScript would not read the pattern as Go does. */
function compile(pattern: string): RegExp | undefined {
  const source = pattern.replace(/^\(\?i\)/, '')
  if (/\[:\w+:\]|\\[AzQpPC]/.test(source)) return undefined
  try {
    return new RegExp(source.replaceAll('(?P<', '(?<'), source === pattern ? 'g' : 'gi')
  } catch {
    return undefined
  }
}

function matches(pattern: string, text: string): Value[] | undefined {
  const regex = compile(pattern)
  if (!regex) return undefined
  return [...text.matchAll(regex)].map((match) => {
    if (match.groups) return fromJson({...match.groups})
    return match.length > 1 ? fromJson(match.slice(1)) : match[0]
  })
}

function replace(text: string, search: string, replacement: string): Value {
  if (!/^\/.*\/$/s.test(search)) return text.replaceAll(search, () => replacement)
  const regex = compile(search.slice(1, -1))
  // Only numbered groups are spelled alike in Go and JavaScript.
  return regex && !/\$(?![1-9]\b)/.test(replacement) ? text.replaceAll(regex, replacement) : UNKNOWN
}

function format([pattern, ...args]: readonly Value[]): Value {
  let next = 0
  let understood = true
  const text = textOf(pattern).replaceAll(/%(?:%|(0\d+)?d|[sv])?/g, (verb, width?: string) => {
    if (verb === '%%') return '%'
    const value = args[next++]
    understood &&= verb !== '%' && isPrimitive(value) && (!verb.endsWith('d') || /^\d+$/.test(String(value)))
    return String(value).padStart(Number(width ?? 0), '0')
  })
  return understood && next === args.length ? text : UNKNOWN
}

function trim(text: string, cutset: string): string {
  const characters = [...text]
  const kept = (character: string): boolean => !cutset.includes(character)
  return characters.slice(characters.findIndex(kept), characters.findLastIndex(kept) + 1).join('')
}

const UUID_NAMESPACES = new Map([
  ['dns', '6ba7b810-9dad-11d1-80b4-00c04fd430c8'],
  ['url', '6ba7b811-9dad-11d1-80b4-00c04fd430c8'],
  ['oid', '6ba7b812-9dad-11d1-80b4-00c04fd430c8'],
  ['x500', '6ba7b814-9dad-11d1-80b4-00c04fd430c8'],
])

function uuidv5(namespace: string, name: string): string {
  const prefix = Buffer.from((UUID_NAMESPACES.get(namespace) ?? namespace).replaceAll('-', ''), 'hex')
  const bytes = createHash('sha1').update(prefix).update(name).digest()
  bytes.writeUInt8((bytes.readUInt8(6) & 0x0f) | 0x50, 6)
  bytes.writeUInt8((bytes.readUInt8(8) & 0x3f) | 0x80, 8)
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}

function jsondecode(text: string): Value {
  try {
    return /\d{16}/.test(text) ? UNKNOWN : fromJson(JSON.parse(text) as Json)
  } catch {
    return invalid()
  }
}

/** Undefined for what Terraform orders or spells in its own way: a set of objects, and a number with an exponent. */
function encoded(value: Value): string | undefined {
  if (value === null || isPrimitive(value)) {
    const text = JSON.stringify(value)
    if (typeof value === 'number') return text.includes('e') ? undefined : text
    return text.replaceAll(/[<>&\u2028\u2029]/g, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`)
  }
  if (value instanceof LazyObject || (value instanceof ValueSet && !value.items.every(isPrimitive))) return undefined
  const parts = isMap(value)
    ? sortedEntries(value).map((pair) => pair.map(encoded))
    : itemsOf(value).map((item) => [encoded(item)])
  if (parts.flat().includes(undefined)) return undefined
  const inner = parts.map((part) => part.join(':')).join(',')
  return isMap(value) ? `{${inner}}` : `[${inner}]`
}

/** Their arguments are wholly known. */
export const TEXT_FUNCTIONS: Functions = {
  basename: onText((path) => /([^/]+)\/*$/.exec(path)?.[1] ?? UNKNOWN),
  endswith: onText((text, suffix) => text.endsWith(suffix)),
  format,
  formatlist: ([pattern = null, list, ...more]) =>
    isList(list) && more.length === 0 ? list.map((item) => format([pattern, item])) : UNKNOWN,
  join: ([separator, ...lists]) => lists.flatMap(itemsOf).map(textOf).join(textOf(separator)),
  jsondecode: onText(jsondecode),
  jsonencode: ([value = null]) => encoded(value) ?? UNKNOWN,
  lower: onText((text) => text.toLowerCase()),
  md5: digest('md5'),
  'provider::azapi::build_resource_id': onText((parent, type, name) =>
    joinArmId(parent, splitVersionedType(type).type, name),
  ),
  regex: onText((pattern, text) => {
    const found = matches(pattern, text)
    return found ? (found[0] ?? invalid()) : UNKNOWN
  }),
  regexall: onText((pattern, text) => matches(pattern, text) ?? UNKNOWN),
  replace: onText(replace),
  sha1: digest('sha1'),
  sha256: digest('sha256'),
  split: onText((separator, text) => text.split(separator)),
  startswith: onText((text, prefix) => text.startsWith(prefix)),
  strcontains: onText((text, part) => text.includes(part)),
  substr([text, offset, length]) {
    const rest = [...textOf(text)].slice(numberOf(offset))
    return (numberOf(length) < 0 ? rest : rest.slice(0, numberOf(length))).join('')
  },
  trim: onText(trim),
  trimprefix: onText((text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimspace: onText((text) => text.trim()),
  trimsuffix: onText((text, suffix) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  upper: onText((text) => text.toUpperCase()),
  uuidv5: onText(uuidv5),
}
