import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {stepInto} from '../../model/json/json-path.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {hasMark} from '../../plan/marks.js'

export const UNKNOWN = Symbol('known after apply')

/** How reports and acceptance entries spell `UNKNOWN`. */
export const NOT_YET_KNOWN = '(known after apply)'

/** JSON in which any part may be unknown. The only symbol is `UNKNOWN`, and undefined is a key that is not there. */
export type Planned = undefined | boolean | null | number | string | symbol | PlannedList | PlannedObject

export type PlannedList = readonly Planned[]

export interface PlannedObject {
  readonly [key: string]: Planned
}

export const isList = (value: Planned): value is PlannedList => Array.isArray(value)

export const isObject = (value: Planned): value is PlannedObject => isJsonObject(value)

export function member(value: Planned, key: string): Planned {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined
}

/** A plan's `after`, with the parts that `after_unknown` marks put back. */
export function withUnknowns(value: Json | undefined, marks: Json | undefined): Planned {
  if (marks === true) return UNKNOWN
  if (!hasMark(marks)) return value
  if (isJsonList(marks)) {
    const length = Math.max(marks.length, isJsonList(value) ? value.length : 0)
    return Array.from({length}, (_, at) => withUnknowns(stepInto(value, at), marks[at]))
  }
  const keys = Object.keys({...(isJsonObject(value) && value), ...(isJsonObject(marks) && marks)})
  return Object.fromEntries(keys.map((key) => [key, withUnknowns(stepInto(value, key), stepInto(marks, key))]))
}

/** Whether it is nothing, or holds nothing but empty values. */
export function isEmpty(value: Planned): boolean {
  if (value === undefined || value === null || value === '') return true
  return typeof value === 'object' && Object.values(value).every(isEmpty)
}

export function leavesOf(value: Planned): (boolean | number | string)[] {
  if (value === undefined || value === null || typeof value === 'symbol') return []
  return typeof value === 'object' ? Object.values(value).flatMap(leavesOf) : [value]
}

/** A property's name, or a list item's name or index. */
export type Step = string | {readonly item: number | string}

export function formatPath(path: readonly Step[]): string {
  const steps = path.map((step) => {
    if (typeof step === 'string') return /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(step) ? `.${step}` : `[${quoteHcl(step)}]`
    return `[${typeof step.item === 'number' ? step.item : quoteHcl(step.item)}]`
  })
  return steps.join('').replace(/^\./, '')
}

export const propertiesIn = (path: readonly Step[]): string[] => path.filter((step) => typeof step === 'string')
