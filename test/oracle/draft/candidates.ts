// The ways in which azurerm commonly turns arguments into a value.
import {GUID} from '../../../src/emulator/service.js'
import {isJsonList, isJsonObject, type Json} from '../../../src/model/json/json.js'
import {type Arguments, fieldAt, keyOf, type Sample, unique, valueIn} from './samples.js'
import {constantText, hole} from './tree.js'

export type Lookup = (name: string) => Json | undefined

export interface Candidate {
  readonly text: string
  readonly names: readonly string[]
  /** How much more evidence it needs than the plain value does. */
  readonly cost: number
  readonly apply: (valueOf: Lookup) => Json | undefined
}

type Spelling = readonly [text: string, cost: number, apply: (value: never) => Json | undefined]

function parsed(text: string): Json | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

const partsBy = (separator: string, positions: readonly number[]): Spelling[] =>
  positions.flatMap((at): Spelling[] => {
    const part = (text: string) => (text.includes(separator) ? text.split(separator)[at] : undefined)
    const text = `split("${separator}", $)[${at}]`
    return [
      [text, 0.8, part],
      [`tonumber(${text})`, 0.8, (whole: string) => Number(part(whole)) || undefined],
    ]
  })

/** By the type of the argument's value, which `$` stands for. */
const SPELLINGS: Readonly<Record<string, readonly Spelling[]>> = {
  boolean: [
    ['$', 0, (flag: boolean) => flag],
    ['!$', 0.1, (flag: boolean) => !flag],
    ['tostring($)', 0.1, String],
  ],
  number: [
    ['$', 0, (number: number) => number],
    ['tostring($)', 0.2, String],
    ...[60, 1000, 1024, 3600, 1024 ** 2, 1024 ** 3].map((by): Spelling => [`$ * ${by}`, 0.7, (n: number) => n * by]),
  ],
  string: [
    ['$', 0, (text: string) => text],
    ['ref($)', 0, (id: string) => ({id})],
    ['[$]', 0.2, (text: string) => [text]],
    ['refs([$])', 0.2, (id: string) => [{id}]],
    ['lower($)', 0.3, (text: string) => text.toLowerCase()],
    ['upper($)', 0.3, (text: string) => text.toUpperCase()],
    ['tonumber($)', 0.2, (text: string) => (/^-?[\d.]+$/.test(text) ? Number(text) : undefined)],
    ['jsondecode($)', 0.3, parsed],
    ['base64encode($)', 0.1, (text: string) => Buffer.from(text).toString('base64')],
    ['basename($)', 0.6, (text: string) => text.split('/').at(-1)],
    ['split(",", $)', 0.4, (text: string) => text.split(',')],
    ...partsBy('_', [0, 1, 2]),
    ...partsBy('/', [4, 5, 8]),
    ['"https://${split("/", $)[2]}"', 0.6, (url: string) => url.split('/').slice(0, 3).join('/')],
  ],
  list: [
    ['$', 0, (list: Json[]) => list],
    ['refs($)', 0, (ids: Json[]) => ids.map((id) => ({id}))],
    ['[for item in $ : tostring(item)]', 0.3, (list: Json[]) => list.map(String)],
    ['{ for item in $ : item => {} }', 0.3, (list: Json[]) => Object.fromEntries(list.map((key) => [key, {}]))],
    ...[',', ';', ' '].map((by): Spelling => [`join("${by}", $)`, 0.4, (list: Json[]) => list.join(by)]),
  ],
  object: [['$', 0, (map: Json) => map]],
}

const REGION: Spelling = ['region($)', -0.1, (text: string) => text.toLowerCase().replaceAll(' ', '')]

const typeOf = (value: Json | undefined) => (isJsonList(value) ? 'list' : typeof value)

function valuesTaken(name: string, samples: readonly Sample[], known: Arguments): Json[] {
  return unique(samples.map((sample) => valueIn(sample, name, known))).filter((value) => value !== undefined)
}

const isBlock = (name: string, {fields}: Arguments) =>
  !name.endsWith('[]') && Boolean(fieldAt(fields, name)?.fields.size)

export function spellingsOf(name: string, samples: readonly Sample[], known: Arguments): Candidate[] {
  const type = typeOf(valuesTaken(name, samples, known)[0])
  const isPlace = type === 'string' && /(location|region|edge_zone)s?(\[])?$/.test(name)
  const spellings = isBlock(name, known) ? [] : [...(SPELLINGS[type] ?? []), ...(isPlace ? [REGION] : [])]
  return spellings.map(([text, cost, apply]) => ({
    text: text.replace(/\$(?!{)/, hole(name)),
    names: [name],
    cost,
    apply(valueOf) {
      const value = valueOf(name)
      return typeOf(value) === type ? apply(value as never) : undefined
    },
  }))
}

const isWord = (value: Json) => typeof value === 'string' && /^[A-Za-z][\w-]{0,39}$/.test(value)

/** The tests of one argument that may decide whether something is sent, or which of two things. */
export function conditionsOf(name: string, samples: readonly Sample[], known: Arguments): Candidate[] {
  const taken = valuesTaken(name, samples, known)
  const test = (text: string, cost: number, holds: (value: Json | undefined) => boolean): Candidate => ({
    text: text.replace('$', hole(name)),
    names: [name],
    cost,
    apply: (valueOf) => holds(valueOf(name)),
  })
  if (typeof taken[0] === 'boolean') return [test('$', 0.1, Boolean)]
  return [
    test(typeof taken[0] === 'object' ? 'present($)' : '$ != null', 0.6, (value) => value !== undefined),
    ...(/(^|[._])name$/.test(name) && !name.includes('sku') ? [] : taken.filter(isWord)).map((word) =>
      test(`$ == ${constantText(word)}`, 0.8, (value) => value === word),
    ),
  ]
}

export function negated({text, apply, ...rest}: Candidate): Candidate {
  const opposite = text.replace(/ [!=]= /, (operator) => (operator === ' == ' ? ' != ' : ' == '))
  return {...rest, text: opposite === text ? `!${text}` : opposite, apply: (valueOf) => !apply(valueOf)}
}

/** A creation outweighs any number of updates. */
function commonest(samples: readonly Sample[]): Json | undefined {
  const created = samples.filter(({edit}) => !edit)
  const sent = (created.length > 0 ? created : samples).map((sample) => sample.sent)
  const count = (value: Json | undefined) => sent.filter((other) => other === value).length
  return sent.toSorted((a, b) => count(b) - count(a))[0]
}

/** A condition that chooses between two values, such as Enabled and Disabled. */
export function switchBy(condition: Candidate, samples: readonly Sample[], known: Arguments): Candidate[] {
  const holds = (sample: Sample) => condition.apply((name) => valueIn(sample, name, known))
  const sides = [samples.filter(holds), samples.filter((sample) => !holds(sample))]
  const [on, off] = sides.map(commonest)
  if (sides.some((side) => side.length === 0) || on === off || [on, off].some((one) => typeof one === 'object')) {
    return []
  }
  if (typeof on === 'boolean' && off === !on) return [on ? condition : negated(condition)]
  const [test, first, second] = on === undefined ? [negated(condition), off, on] : [condition, on, off]
  const text = `${test.text} ? ${constantText(first)} : ${constantText(second)}`
  const cost = condition.cost + (second === undefined ? 0.3 : 0.1)
  return [{...condition, text, cost, apply: (valueOf) => (condition.apply(valueOf) ? on : off)}]
}

const SUBSCRIPTION = 'client.subscription_id'
type Piece = string | {readonly name: string}

function piecesOf(text: string, values: readonly (readonly [name: string, value: string])[]): Piece[] {
  for (const [name, value] of values) {
    const at = text.indexOf(value)
    const [before, after] = [text.slice(0, at), text.slice(at + value.length)]
    const joins = /^[\d:]+$/.test(value) ? /\d/ : /[\w-]/
    const isWhole = !joins.test(before.at(-1) ?? '') && !joins.test(after[0] ?? '')
    const isPart = !value.includes('_') && [before.at(-1), after[0]].every((one) => one === undefined || one === '_')
    if (at >= 0 && (isWhole || isPart)) return [...piecesOf(before, values), {name}, ...piecesOf(after, values)]
  }
  return text ? [text] : []
}

/** Texts that are built around arguments, such as the id of a sibling or a duration. */
export function templatesFor(names: readonly string[], samples: readonly Sample[], known: Arguments): Candidate[] {
  const all = samples.flatMap((sample) => {
    if (sample.edit || typeof sample.sent !== 'string') return []
    const values = names.flatMap((name): [string, string][] => {
      const value = valueIn(sample, name, known)
      return typeof value === 'number' || (typeof value === 'string' && value.length > 1) ? [[name, String(value)]] : []
    })
    const longestFirst = [...values, [SUBSCRIPTION, GUID] as const].sort(([, a], [, b]) => b.length - a.length)
    return [piecesOf(sample.sent, longestFirst)]
  })
  const useful = all.filter((pieces) => pieces.length > 1)
  return [...new Map(useful.map((pieces) => [keyOf(pieces), pieces])).values()].flatMap((pieces) => {
    const read = pieces.flatMap((piece) =>
      isJsonObject(piece) && piece.name !== SUBSCRIPTION ? [String(piece.name)] : [],
    )
    const pieceText = (piece: Piece) =>
      typeof piece === 'string'
        ? constantText(piece).slice(1, -1)
        : `\${${piece.name === SUBSCRIPTION ? piece.name : hole(piece.name)}}`
    const apply = (valueOf: Lookup) => {
      const valueFor = (name: string) => (name === SUBSCRIPTION ? GUID : valueOf(name))
      const parts = pieces.map((piece) => (typeof piece === 'string' ? piece : valueFor(piece.name)))
      return parts.includes(undefined) ? undefined : parts.join('')
    }
    return read.length > 0 ? [{text: `"${pieces.map(pieceText).join('')}"`, names: read, cost: 0.8, apply}] : []
  })
}
