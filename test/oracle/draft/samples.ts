// What one part of a request held, beside the arguments that were in scope.
import type {ArgumentPath} from '../../../src/catalog/entry.js'
import {present} from '../../../src/emulator/compare/difference.js'
import {leavesOf} from '../../../src/emulator/document.js'
import {isJsonList, isJsonObject, type Json} from '../../../src/model/json/json.js'
import type {Field, Fields} from '../schema.js'
import {argumentOf, below} from './tree.js'

/** By path, as the code gives them. One that is not set is null, and one whose block is missing is not there. */
export type Values = ReadonlyMap<string, Json>

export interface Sample {
  readonly values: Values
  /** Less all that is empty. */
  readonly sent: Json | undefined
  /** With it. */
  readonly raw?: Json
  /** Set for an update. That is weaker evidence, since it may leave old values behind. */
  readonly edit?: {
    readonly before: Json | undefined
    /** The argument, where only one was edited. */
    readonly alone?: ArgumentPath
  }
}

/** What is known of a type's arguments. Matching adds the defaults that only a request shows. */
export interface Arguments {
  readonly fields: Fields
  readonly defaults: Map<ArgumentPath, Json>
}

export const itemsOf = (value: Json | undefined) => (isJsonList(value) ? value : [])
export const memberOf = (value: Json | undefined, key: string) => (isJsonObject(value) ? value[key] : undefined)
export const unique = <One>(all: readonly One[]) => [...new Set(all)]

export function fieldAt(fields: Fields, name: string): Field | undefined {
  const [first = '', ...rest] = argumentOf(name).split('.')
  return rest.reduce((field, step) => field?.fields.get(step), fields.get(first))
}

/** The arguments that hold values, and not other arguments. */
export function settablePaths(fields: Fields, prefix = ''): ArgumentPath[] {
  return [...fields].flatMap(([name, field]) => {
    if (!field.settable) return []
    return field.fields.size > 0 ? settablePaths(field.fields, below(prefix, name)) : below(prefix, name)
  })
}

/** It reaches into each nested block that has one element. */
export function valuesOf(written: Json | undefined, fields: Fields, prefix = ''): [string, Json][] {
  return [...fields].flatMap(([name, field]): [string, Json][] => {
    if (!field.settable) return []
    const [path, value] = [below(prefix, name), memberOf(written, name) ?? null]
    const isSole = field.fields.size > 0 && itemsOf(value).length === 1
    const isEmpty = typeof value === 'object' ? Object.keys(value ?? {}).length === 0 : value === ''
    return [[path, isEmpty ? null : value], ...(isSole ? valuesOf(itemsOf(value)[0], field.fields, path) : [])]
  })
}

/** The names that mean one value in every sample. */
export function namesIn(samples: readonly Sample[], fields: Fields): string[] {
  const seen = new Set<string>()
  for (const {values} of samples) for (const name of values.keys()) seen.add(name)
  const names = [...seen]
  const repeated = names.filter(
    (name) => samples.some(({values}) => itemsOf(values.get(name)).length > 1) && fieldAt(fields, name)?.fields.size,
  )
  return names.filter((name) => !repeated.some((block) => name.startsWith(`${block}.`)))
}

/** What azurerm takes the argument to be. */
export function valueIn({values}: Sample, name: string, {defaults}: Arguments): Json | undefined {
  const value = values.get(name)
  return value === null ? defaults.get(name) : value
}

const keys = new WeakMap<object, string>()

/** The same for values that differ only in the order of a list or of keys. */
export function keyOf(value: Json | undefined): string {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' ? `"${value}"` : String(value ?? '')
  const known = keys.get(value)
  if (known) return known
  const key = isJsonList(value)
    ? `[${value.map(keyOf).sort()}]`
    : `{${Object.entries(value)
        .map(([name, member]) => `${name}:${keyOf(member)}`)
        .sort()}}`
  keys.set(value, key)
  return key
}

export const hasMoved = ({sent, edit}: Sample) => edit !== undefined && keyOf(sent) !== keyOf(edit.before)

export function within({values, sent, raw, edit}: Sample, part: (value: Json | undefined) => Json | undefined): Sample {
  return {values, sent: part(sent), raw: part(raw), edit: edit && {...edit, before: part(edit.before)}}
}

const textsOf = (value: Json | undefined) =>
  leavesOf(present(value)).flatMap(([, leaf]) => (typeof leaf === 'boolean' ? [] : String(leaf).toLowerCase()))

/** How many of one value's texts and numbers occur in another. */
export function overlap(value: Json | undefined, other: Json | undefined): number {
  const held = textsOf(other)
  const weightOf = (text: string) =>
    held.includes(text) ? 1 : Number(text.length > 3 && held.some((one) => one.includes(text))) / 2
  return textsOf(value).reduce((sum, text) => sum + weightOf(text), 0)
}

/** For each element, the position of the item that is most like it. A set is sent in an order of its own. */
export function paired(elements: readonly Json[], items: readonly Json[]): (number | undefined)[] {
  const pairs = elements
    .flatMap((element, from) => items.map((item, to) => ({from, to, score: overlap(element, item)})))
    .sort((a, b) => b.score - a.score || Math.abs(a.from - a.to) - Math.abs(b.from - b.to))
  const positions: (number | undefined)[] = elements.map(() => undefined)
  for (const {from, to} of pairs) if (positions[from] === undefined && !positions.includes(to)) positions[from] = to
  return positions
}
