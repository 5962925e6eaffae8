import {isDeepStrictEqual} from 'node:util'

import {isJsonList, type Json} from '../../model/json/json.js'

/** A value in each sample, in the samples' order. */
export type Column = readonly (Json | undefined)[]

const COMMON_TEXT = /^(.?|\d\d|all|allow|any|basic|default|deny|(dis|en)abled|false|global|none|off|on|standard|true)$/i

/** azurerm stores an absent value as an empty one, and Azure may do either. */
export function isBlank(value: Json | undefined): boolean {
  if (value === undefined || value === null || value === '') return true
  return typeof value === 'object' && Object.keys(value).length === 0
}

export function alike(a: Json | undefined, b: Json | undefined): boolean {
  return (isBlank(a) && isBlank(b)) || isDeepStrictEqual(a, b)
}

export function isConstant(column: Column): boolean {
  return column.every((value) => alike(value, column[0]))
}

/** Whether two properties could well hold it by chance. */
export function isCommon(value: Json | undefined): boolean {
  if (typeof value === 'string') return COMMON_TEXT.test(value)
  if (typeof value === 'number') return Math.abs(value) <= 100
  return typeof value !== 'object' || value === null || Object.values(value).every(isCommon)
}

function wordsOf(name: string): string {
  const words = name
    .replaceAll(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split('_')
  const plain = words.filter((word) => word !== 'is').map((word) => word.replace(/^enabled$/, 'enable'))
  return plain.sort().join()
}

/** As `ssl_enabled` agrees with `enableSsl`. */
export function namesAgree(argument: string, property: string): boolean {
  return wordsOf(argument) === wordsOf(property)
}

export function inAnyOrder(value: Json | undefined): Json | undefined {
  return isJsonList(value) ? value.map((item) => JSON.stringify(item)).sort() : value
}

export function listIn(value: Json | undefined): readonly Json[] {
  return isJsonList(value) ? value : []
}
