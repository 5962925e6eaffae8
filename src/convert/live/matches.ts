import type {Expression} from '../../hcl/syntax.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Json} from '../../model/json/json.js'
import {call} from '../term/build.js'
import {alike, type Column, inAnyOrder, isCommon, listIn, namesAgree} from './likeness.js'
import type {Written} from './written.js'

/** A place in the body, with its value in each sample. */
export interface Slot {
  readonly name: string
  readonly values: Column
}

/** An argument in one of the forms that it may take in a body. */
interface Form {
  readonly argument: Written
  readonly mapping: Expression
  readonly values: Column
}

export interface BodyMatch extends Form {
  readonly slot: Slot
}

function decoded(text: Json | undefined): Json | undefined {
  try {
    return typeof text === 'string' && /^\s*[[{]/.test(text) ? (JSON.parse(text) as Json) : undefined
  } catch {
    return undefined
  }
}

function formsOf(argument: Written): Form[] {
  const {path, field, mapping, values} = argument
  if (field.fields) return []
  if (path === 'location') return [{argument, mapping: call('region', mapping), values}]
  const plain = {argument, mapping, values}
  if (/^(list|set)\(string\)$/.test(field.type)) {
    const ids = values.map((value) => listIn(value).map((id) => ({id})))
    return [plain, {argument, mapping: call('refs', mapping), values: ids}]
  }
  const documents = values.map(decoded)
  const isJson = documents.every((document) => document !== undefined)
  return isJson ? [plain, {argument, mapping: call('jsondecode', mapping), values: documents}] : [plain]
}

function holds({argument, values}: Form, slot: Slot): boolean {
  const plain = argument.field.type.startsWith('set') ? inAnyOrder : (value: Json | undefined) => value
  if (!slot.values.every((value, at) => alike(plain(value), plain(values[at])))) return false
  return !slot.values.every(isCommon) || namesAgree(argument.name, slot.name)
}

/** The only one; or of several, the only one whose names agree. */
function sole(matches: readonly BodyMatch[]): BodyMatch[] {
  const left = matches.length > 1 ? matches.filter(({argument, slot}) => namesAgree(argument.name, slot.name)) : matches
  return left.length === 1 ? [...left] : []
}

/** The slots that hold exactly one argument, in every sample, where that argument is in no other slot. */
export function matchesOf(slots: readonly Slot[], written: readonly Written[]): Map<Slot, BodyMatch> {
  const forms = written.flatMap(formsOf)
  const found = slots.flatMap((slot) => {
    const holding = forms.filter((form) => holds(form, slot))
    const firstForms = holding.filter((form, at) => holding[at - 1]?.argument !== form.argument)
    return sole(firstForms.map((form) => ({...form, slot})))
  })
  const byArgument = groupBy(found, ({argument}) => argument)
  return new Map([...byArgument.values()].flatMap(sole).map((match) => [match.slot, match]))
}
