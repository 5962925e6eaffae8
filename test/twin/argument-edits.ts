// The edits of one argument that a fixture allows. Values come from its other blocks, or are near the one that is there.
import {isDeepStrictEqual} from 'node:util'

import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import type {Argument} from '../oracle/lift.js'
import {type Change, placeOf, type Steps} from './change.js'

export type EditKind = 'add to' | 'change' | 'set' | 'take from' | 'unset'

/** Its steps start within the subject. */
export interface ArgumentEdit extends Change {
  readonly kind: EditKind
  readonly subject: string
  readonly from?: Json
}

interface Site {
  readonly subject: string
  readonly steps: Steps
  readonly argument: Argument
  readonly value: Json | undefined
}

/** A value may be valid, or force a replacement, in one block and not in the next, so some are tried more than once. */
const TRIES: Record<EditKind, number> = {'add to': 1, change: 3, set: 2, 'take from': 2, unset: 2}
const MOST_WORDS = 6

function sitesIn(subject: string, body: Json | undefined, list: readonly Argument[], above: Steps): Site[] {
  return list.flatMap((argument) => {
    const given = (isJsonObject(body) ? body[argument.name] : undefined) ?? undefined
    const steps = [...above, argument.name]
    const items = argument.nested && isJsonList(given) ? given : []
    const inner = items.flatMap((item, index) => sitesIn(subject, item, argument.nested ?? [], [...steps, index]))
    return [{subject, steps, argument, value: argument.nested && items.length === 0 ? undefined : given}, ...inner]
  })
}

/** Most often as valid as the text itself: another name, address, port or version. */
function nearText(text: string, suffix: string): string {
  if (text.endsWith(suffix) || !/\d$/.test(text)) return `${text}x`
  return text.replace(/\d$/, (digit) => String(digit === '9' ? 8 : Number(digit) + 1))
}

function otherValues({steps, value}: Site, known: readonly Json[], suffix: string): Json[] {
  if (typeof value === 'boolean') return [!value]
  if (steps.at(-1) === 'name' && steps.length === 1) return [nearText(String(value), suffix)]
  const others = known.filter((other) => !isDeepStrictEqual(other, value)).slice(0, 1)
  if (others.length > 0) return others
  if (typeof value === 'number') return [value + 1, value - 1]
  return typeof value === 'string' ? [nearText(value, suffix)] : []
}

function newItem(items: readonly Json[], known: readonly Json[], suffix: string): Json | undefined {
  const nameOf = (item: Json) => (isJsonObject(item) && item.name ? item.name : item)
  const isNew = (other: Json) => !items.some((item) => isDeepStrictEqual(nameOf(item), nameOf(other)))
  const last = items.at(-1)
  const near = isJsonObject(last) && typeof last.name === 'string' ? {...last, name: `${last.name}x`} : undefined
  const borrowed = known.flatMap((list) => (isJsonList(list) ? list : [])).find(isNew)
  return borrowed ?? (typeof last === 'string' ? nearText(last, suffix) : near)
}

function editsAt(site: Site, known: readonly Json[], suffix: string): [EditKind, Json][] {
  const {value, argument} = site
  const {field, nested} = argument
  if (value === undefined) return (field.type === 'bool' ? [true, false] : known.slice(0, 1)).map((to) => ['set', to])
  const unset: [EditKind, Json][] = field.required ? [] : [['unset', nested ? [] : null]]
  if (isJsonList(value)) {
    const item = field.single ? undefined : newItem(value, known, suffix)
    const canShrink = value.length > 1 || (value.length === 1 && !nested && !field.required)
    return [
      ...unset,
      ...(item === undefined ? [] : [['add to', [...value, item]] satisfies [EditKind, Json]]),
      ...(canShrink ? [['take from', value.slice(0, -1)] satisfies [EditKind, Json]] : []),
    ]
  }
  if (!isJsonObject(value)) {
    return [...unset, ...otherValues(site, known, suffix).map((to): [EditKind, Json] => ['change', to])]
  }
  const entries = Object.entries(value)
  const [key, first = 'yes'] = entries[0] ?? []
  if (key === undefined) return unset
  return [
    ...unset,
    ['add to', {...value, added: first}],
    ['take from', Object.fromEntries(entries.slice(1))],
    ['change', {...value, [key]: typeof first === 'string' ? nearText(first, suffix) : first}],
  ]
}

function allSites(inputs: JsonObject, list: readonly Argument[]): Site[] {
  // The first two take most edits, so that few applies carry them all.
  const subjects = [...new Set(['full', 'minimal', ...Object.keys(inputs)])]
  return subjects.flatMap((subject) => sitesIn(subject, inputs[subject], list, []))
}

export function argumentEdits(inputs: JsonObject, list: readonly Argument[], suffix: string): ArgumentEdit[] {
  const sites = allSites(inputs, list)
  const tried = new Map<string, Set<string>>()
  return sites.flatMap((site) => {
    const {subject, steps, value: from} = site
    const known = sites.flatMap((other) =>
      other.argument === site.argument && other.value !== undefined ? [other.value] : [],
    )
    return editsAt(site, known, suffix).flatMap(([kind, value]) => {
      const key = `${kind} ${placeOf(steps)}`
      const earlier = tried.get(key) ?? new Set()
      const variant = JSON.stringify([kind === 'set' && typeof value !== 'boolean' ? subject : from, value])
      const most = steps.length === 1 && ['location', 'name', 'tags'].includes(placeOf(steps)) ? 1 : TRIES[kind]
      if (earlier.has(variant) || earlier.size >= most) return []
      tried.set(key, earlier.add(variant))
      return [{kind, subject, steps, from, value}]
    })
  })
}

/** For each argument that holds a word or a number, where each of its first few values stands. */
export function startingPoints(inputs: JsonObject, list: readonly Argument[]): ArgumentEdit[][] {
  const starts = new Map<Argument, Map<Json, ArgumentEdit>>()
  for (const {subject, steps, argument, value} of allSites(inputs, list)) {
    const isWord =
      typeof value === 'string' && /^[\w.-]{1,40}$/.test(value) && !['location', 'name'].includes(placeOf(steps))
    const known = starts.get(argument) ?? new Map<Json, ArgumentEdit>()
    if (!(isWord || typeof value === 'number') || known.has(value) || known.size >= TRIES.change) continue
    starts.set(argument, known.set(value, {kind: 'change', subject, steps, from: value, value}))
  }
  return [...starts.values()].map((known) => [...known.values()])
}

/** The words that azurerm's refusal lists as valid. */
export function wordsIn(error: string): string[] {
  const listed = /to be one of \[([^\]]*)\]/.exec(error)?.[1]?.match(/"[^"]*"|[^\s"]+/g) ?? []
  return listed.map((word) => word.replaceAll('"', '')).filter(Boolean)
}

/** Whether azurerm replaces may hang on the direction of a change, or on the very value. A long list is sampled. */
export function fartherEdits(start: ArgumentEdit, words: readonly string[]): ArgumentEdit[] {
  const {from} = start
  const others = words.filter((word) => word.toLowerCase() !== String(from).toLowerCase())
  const stride = Math.ceil(others.length / MOST_WORDS)
  const values =
    typeof from === 'number' ? [from * 2, Math.ceil(from / 2)] : others.filter((_, index) => index % stride === 0)
  return values.filter((value) => value !== from).map((value) => ({...start, value}))
}

/** The same edit with a word that azurerm's refusal lists as valid. */
export function corrected(edit: ArgumentEdit, error: string): ArgumentEdit | undefined {
  const {from, kind} = edit
  const word = wordsIn(error).find((one) => ![from].flat().map(String).includes(one))
  if (word === undefined) return undefined
  if (kind === 'add to') {
    return isJsonList(from) && typeof from[0] === 'string' ? {...edit, value: [...from, word]} : undefined
  }
  if (kind !== 'change' || typeof from === 'object') return undefined
  return {...edit, value: typeof from === 'number' ? Number(word) : word}
}
