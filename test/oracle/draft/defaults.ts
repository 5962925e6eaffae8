import type {ArgumentPath} from '../../../src/catalog/entry.js'
import type {Json} from '../../../src/model/json/json.js'
import type {Field, Fields} from '../schema.js'
import type {Evidence} from './evidence.js'
import {describedIn, type ProviderSource, statedDefault} from './provider-source.js'
import {fieldAt, itemsOf, memberOf, paired, settablePaths} from './samples.js'
import {below} from './tree.js'

type Default = readonly [ArgumentPath, Json | undefined]

/** What the state holds for each argument that the code leaves out. */
function filledIn(written: Json | undefined, stored: Json | undefined, fields: Fields, prefix = ''): Default[] {
  return [...fields].flatMap(([name, field]): Default[] => {
    const [path, given, held] = [below(prefix, name), memberOf(written, name), memberOf(stored, name)]
    if (field.fields.size === 0) return field.settable && (given ?? null) === null ? [[path, held]] : []
    return paired(itemsOf(given), itemsOf(held)).flatMap((at = -1, from) =>
      filledIn(itemsOf(given)[from], itemsOf(held)[at], field.fields, path),
    )
  })
}

function typed(text: string | undefined, field: Field | undefined): Json | undefined {
  if (text === undefined || field?.type === 'string') return text
  if (field?.type === 'bool') return {true: true, false: false}[text]
  return field?.type === 'number' && /^-?[\d.]+$/.test(text) ? Number(text) : undefined
}

/** From the state; else from an edit to or from null for which azurerm plans nothing; else from its manual. */
export function defaultsOf(
  {subjects, plans}: Evidence,
  fields: Fields,
  source?: ProviderSource,
): Map<ArgumentPath, Json> {
  const documented = settablePaths(fields).map((path): Default => [
    path,
    source && typed(statedDefault(describedIn(source.page, path)), fieldAt(fields, path)),
  ])
  const idle = plans
    .filter(({kind, action}) => !action && ['set', 'unset'].includes(kind))
    .map(({path, from, to}): Default => [path, from ?? to])
  const stored = subjects.flatMap((subject) => filledIn(subject.written, subject.stored, fields)).reverse()
  const isDefault = (one: Default): one is [ArgumentPath, Json] => {
    const field = fieldAt(fields, one[0])
    return !field?.computed && !field?.required && !['object', 'undefined'].includes(typeof one[1]) && one[1] !== ''
  }
  return new Map([...documented, ...idle, ...stored].filter(isDefault))
}
