import type {Field} from '../schema.js'
import type {Query} from './entry.js'

// azurerm gives a type's zero for what Azure leaves out.

export const text = (path: string): Query => `${path} || ''`
export const flag = (path: string): Query => `${path} || \`false\``
export const count = (path: string, otherwise = 0): Query => `${path} || \`${otherwise}\``
export const list = (path: string): Query => `${path} || \`[]\``
export const map = (path: string): Query => `${path} || \`{}\``

/** True unless Azure says otherwise. */
export const unlessOff = (path: string): Query => `${path} != \`false\``

/** The same, but null while the object that holds the value is absent: azurerm then sets nothing. */
export const within = (holder: string, query: Query): Query => `${holder}.[${query}] | [0]`

/** A list with an object for each element, under azurerm's names. */
export function objects(elements: string, members: Readonly<Record<string, Query>>): Query {
  const lines = Object.entries(members).map(([name, query]) => `  ${name}: ${query}`)
  return list(`${elements}.{\n${lines.join(',\n')}\n}`)
}

/** The elements of a block that occurs at most once. */
export const sole = (path: string): string => `[${path}][?@]`

const BY_TYPE: Readonly<Record<string, (path: string) => Query>> = {
  bool: flag,
  'map(string)': map,
  number: count,
  string: text,
}

/** Undefined for a field that has members of its own. */
export function plainQuery(path: string, {type, fields}: Field): Query | undefined {
  if (fields) return undefined
  if (/^(list|set)/.test(type)) return list(path)
  return BY_TYPE[type]?.(path)
}
