// Azure never shows a password, so the store cannot tell whether a new one arrived. What was last sent can.
import {isDeepStrictEqual} from 'node:util'

import {allAt} from '../../src/emulator/document.js'
import type {Services} from '../../src/emulator/services.js'
import type {Json} from '../../src/model/json/json.js'
import type {World} from './world.js'

export interface Secret {
  /** The resource's key in the store. */
  readonly id: string
  readonly path: string
  readonly values: readonly Json[]
}

export function sentAt({provenance}: World, {id, path}: Omit<Secret, 'values'>): Json[] {
  const values = allAt(provenance[id]?.sent, path).filter((value) => value !== '')
  return values.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)))
}

export function newSecrets(before: World, after: World, types: Services['types']): Secret[] {
  return after.store
    .flatMap(([id, {type}]) => (types.get(type.toLowerCase())?.writeOnly ?? []).map((path) => ({id, path})))
    .map((place) => ({...place, values: sentAt(after, place)}))
    .filter((secret) => secret.values.length > 0 && !isDeepStrictEqual(secret.values, sentAt(before, secret)))
}
