// Works out, from the values alone, which argument each part of azurerm's requests came from.
import {isDeepStrictEqual} from 'node:util'

import {present} from '../../../src/emulator/compare/difference.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../../src/model/json/json.js'

/** One block, or one element of a nested block, beside what azurerm sent for it. */
export interface Sample {
  /** By the name that a mapping would use, what azurerm took each argument to be, its defaults included. */
  readonly scope: JsonObject
  readonly sent: Json | undefined
}

export interface Notes {
  /** The names in scope that some mapping reads. */
  readonly used: Set<string>
  readonly unmatched: string[]
}

interface Candidate {
  readonly name: string
  readonly mapping: string
}

/** Ways in which azurerm commonly respells an argument. */
const SPELLINGS: readonly [mapping: (name: string) => string, apply: (value: Json) => Json | undefined][] = [
  [(name) => name, (value) => value],
  [(name) => `ref(${name})`, (id) => ({id})],
  [(name) => `refs(${name})`, (ids) => (isJsonList(ids) ? ids.map((id) => ({id})) : undefined)],
  [(name) => `region(${name})`, (value) => String(value).toLowerCase().replaceAll(' ', '')],
  [(name) => `lower(${name})`, (value) => String(value).toLowerCase()],
  [(name) => `!${name}`, (value) => (typeof value === 'boolean' ? !value : undefined)],
  [(name) => `tostring(${name})`, String],
  [(name) => `tonumber(${name})`, (value) => (typeof value === 'string' ? Number(value) : undefined)],
]

const sorted = (value: Json | undefined) =>
  isJsonList(value) ? value.map((item) => JSON.stringify(item)).sort() : value

/** azurerm sends nothing for a zero as often as it sends the zero. */
function agrees(made: Json | undefined, sent: Json | undefined): boolean {
  return sent === undefined ? !made : isDeepStrictEqual(sorted(made), sorted(sent))
}

function spelledAs(name: string, samples: readonly Sample[]): string | undefined {
  const fits = (apply: (value: Json) => Json | undefined) =>
    samples.every(({scope, sent}) => {
      const value = present(scope[name])
      return agrees(value === undefined || (!value && sent === undefined) ? undefined : apply(value), sent)
    })
  return SPELLINGS.find(([, apply]) => fits(apply))?.[0](name)
}

/** A boolean that chooses between two words, such as Enabled and Disabled. */
function switchedBy(name: string, samples: readonly Sample[]): string | undefined {
  const sentWhen = (flag: boolean) =>
    new Set(samples.filter(({scope}) => (scope[name] ?? false) === flag).map(({sent}) => sent))
  const [on, off] = [sentWhen(true), sentWhen(false)]
  const words = [...on, ...off]
  const isSwitch = on.size === 1 && off.size === 1 && words[0] !== words[1]
  if (!isSwitch || !words.every((word) => word === undefined || typeof word === 'string')) return undefined
  return `${name} ? ${words.map((word) => JSON.stringify(word ?? null)).join(' : ')}`
}

/** One word that is sent whenever the argument is set, such as a status beside its settings. */
function markedBy(name: string, samples: readonly Sample[]): string | undefined {
  const words = new Set(samples.filter(({scope}) => present(scope[name])).map(({sent}) => sent))
  const [word] = words
  const isOtherwiseAbsent = samples.every(({scope, sent}) => present(scope[name]) || sent === undefined)
  const isMark = words.size === 1 && typeof word !== 'object' && samples.some(({sent}) => sent === undefined)
  return isMark && isOtherwiseAbsent ? `present(${name}) ? ${JSON.stringify(word)} : null` : undefined
}

/** The share of a name's words that occur in a path. */
function likeness(name: string, path: string): number {
  const words = name.split(/[._]/).filter((word) => !/^(each|enabled?|in|is)$/.test(word))
  return words.filter((word) => path.toLowerCase().includes(word.slice(0, 5))).length / (words.length || 1)
}

/** A value such as `true` fits many arguments by chance, so there the names must agree as well. */
function bestCandidate(samples: readonly Sample[], path: string): Candidate | undefined {
  const names = [...new Set(samples.flatMap(({scope}) => Object.keys(scope)))]
  const ranked = names.sort((a, b) => likeness(b, path) - likeness(a, path))
  const alike = ranked.filter((name) => likeness(name, path) > 0.5)
  const isFlag = (name: string) => samples.some(({scope}) => typeof scope[name] === 'boolean')
  const by = (match: typeof spelledAs) => (name: string) => {
    const mapping = match(name, samples)
    return mapping ? [{name, mapping}] : []
  }
  return [
    ...ranked.filter((name) => !isFlag(name) || likeness(name, path) >= 0.5).flatMap(by(spelledAs)),
    ...alike.flatMap(by(switchedBy)),
    ...alike.flatMap(by(markedBy)),
  ][0]
}

/** An object's members under dotted names, reaching into each nested block that never occurs twice. */
export function scopeOf(value: Json, prefix = ''): JsonObject {
  if (!isJsonObject(value)) return {[prefix]: value}
  const members = Object.entries(value).flatMap(([key, member = null]) => {
    const name = prefix ? `${prefix}.${key}` : key
    const sole = isJsonList(member) && member.length === 1 && isJsonObject(member[0]) ? member[0] : undefined
    return [[name, member], ...Object.entries(sole ? scopeOf(sole, name) : {})]
  })
  return Object.fromEntries(members)
}

const itemsOf = (value: Json | undefined) => (isJsonList(value) ? value : [])

/** A list that was sent with one item for each element of an argument or nested block. */
function loopFor(samples: readonly Sample[], path: string, notes: Notes): string | undefined {
  const names = [...new Set(samples.flatMap(({scope}) => Object.keys(scope)))]
  const loops = names
    .filter((name) => samples.every(({scope, sent}) => itemsOf(scope[name]).length === itemsOf(sent).length))
    .map((name) => {
      const variable = `each_${name.split('.').at(-1)}`
      const elements = samples.flatMap(({scope, sent}) =>
        itemsOf(sent).map((item, index) => ({
          scope: scopeOf(itemsOf(scope[name])[index] ?? null, variable),
          sent: item,
        })),
      )
      const inner: Notes = {used: new Set(), unmatched: []}
      return {name, variable, inner, value: mappingFor(elements, `${path}[]`, inner)}
    })
  const [best] = loops.filter(({inner}) => inner.used.size > 0).sort((a, b) => b.inner.used.size - a.inner.used.size)
  if (!best) return undefined
  for (const name of best.inner.used) notes.used.add(name.replace(best.variable, best.name))
  notes.unmatched.push(...best.inner.unmatched)
  return `[\nfor ${best.variable} in ${best.name} : ${best.value}\n]`
}

function objectFor(samples: readonly Sample[], path: string, notes: Notes): string {
  const keys = new Set(samples.flatMap(({sent}) => (isJsonObject(sent) ? Object.keys(sent) : [])))
  const lines = [...keys].map((key) => {
    const inner = samples.map(({scope, sent}) => ({scope, sent: isJsonObject(sent) ? sent[key] : undefined}))
    return `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)} = ${mappingFor(inner, path ? `${path}.${key}` : key, notes)}\n`
  })
  return `{\n${lines.join('')}}`
}

/** An expression in the catalogue's language that gives each sample's `sent`. Where there is none, the notes say so. */
export function mappingFor(samples: readonly Sample[], path: string, notes: Notes): string {
  const values = samples.map(({sent}) => sent)
  const candidate = path ? bestCandidate(samples, path) : undefined
  if (candidate) {
    notes.used.add(candidate.name)
    return candidate.mapping
  }
  if (values.some(isJsonObject)) return objectFor(samples, path, notes)
  const loop = values.some(isJsonList) ? loopFor(samples, path, notes) : undefined
  if (loop) return loop
  const isConstant = values.every((value) => isDeepStrictEqual(value, values[0]))
  const shown = values.map((value) => JSON.stringify(value) ?? 'nothing')
  notes.unmatched.push(isConstant ? `${path} is always ${shown[0]}` : `${path} is ${shown.join(', ')}`)
  return isConstant ? JSON.stringify(values[0]) : 'TODO'
}
