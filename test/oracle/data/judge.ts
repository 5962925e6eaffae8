import {isDeepStrictEqual} from 'node:util'

import jmespath from 'jmespath'

import type {DataSource} from '../../../src/catalog/data-sources/index.js'
import {isJsonList, isJsonObject, type Json} from '../../../src/model/json/json.js'
import type {Finding} from '../finding.js'
import type {Answers} from './answers.js'

export interface Verdict {
  /** The attributes that always agree, and that some answer shows to come from the right place. */
  readonly proved: readonly string[]
  /** Those that agree, but only ever as they would for an empty answer. */
  readonly unseen: readonly string[]
  /** By attribute, the first answer in which it differs. */
  readonly differences: readonly Finding[]
}

/** Both providers list an identity's ids in the order of a Go map, which is none. */
function ordered(value: Json | undefined, key = ''): Json | undefined {
  if (isJsonList(value)) return key === 'identity_ids' ? value.toSorted() : value.map((item) => ordered(item) ?? null)
  if (!isJsonObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, ordered(member, name) ?? null]))
}

/** A null, and the elements of an empty collection, may have no type. */
function isOfType(actual: unknown, expected: unknown): boolean {
  if (actual === 'dynamic' || typeof actual !== 'object' || !actual) return actual === 'dynamic' || actual === expected
  if (typeof expected !== 'object' || !expected) return false
  const [ours, theirs] = [new Map(Object.entries(actual)), Object.entries(expected)]
  return ours.size === theirs.length && theirs.every(([key, type]) => isOfType(ours.get(key), type))
}

function isTelling(value: Json | undefined, name: string, {entry}: DataSource): boolean {
  const query = entry.queries?.[name]
  const blanks = [null, '', [], {}, ...(query === undefined ? [0, false] : [answerToNothing(query)])]
  return !blanks.some((blank) => isDeepStrictEqual(value, blank))
}

function answerToNothing(query: string): unknown {
  try {
    return jmespath.search({}, query)
  } catch {
    // A function that needs its argument.
    return null
  }
}

export function judge(source: DataSource, azurerm: Answers, azapi: Answers): Verdict {
  const differences = source.carried.flatMap((name) =>
    azurerm
      .flatMap((answer, at): Finding[] => {
        const [expected, actual] = [answer[name], azapi[at]?.[name]]
        const found = (path: string, key: 'type' | 'value'): Finding[] => [
          {subject: name, difference: {path, expected: expected?.[key] as Json, actual: actual?.[key] as Json}},
        ]
        if (!isDeepStrictEqual(ordered(expected?.value), ordered(actual?.value))) return found(`q${at}`, 'value')
        return isOfType(actual?.type, expected?.type) ? [] : found(`the type of q${at}`, 'type')
      })
      .slice(0, 1),
  )
  const agreeing = source.carried.filter((name) => !differences.some(({subject}) => subject === name))
  const isSeen = (name: string): boolean => azurerm.some((answer) => isTelling(answer[name]?.value, name, source))
  return {proved: agreeing.filter(isSeen), unseen: agreeing.filter((name) => !isSeen(name)), differences}
}
