import {existsSync, readdirSync, readFileSync} from 'node:fs'

import {PROVIDERS} from '../../scripts/tools/find.js'
import {serves} from '../../src/emulator/answer.js'
import type {LoggedRequest} from '../../src/emulator/emulator.js'
import type {Services} from '../../src/emulator/services.js'
import type {Provenance, Snapshot} from '../../src/emulator/store.js'
import type {Json, JsonObject} from '../../src/model/json/json.js'
import {SERVICES_DIR} from '../support/paths.js'
import {cacheFile, digest, writeCache} from './cache.js'
import {type Fixture, moduleOf} from './fixture.js'
import {inputsText} from './lift.js'
import type {StateResource} from './state-file.js'

/** What real azurerm made of one fixture. */
export interface Deployment {
  /** As if the fixture were the root module. */
  readonly resources: readonly StateResource[]
  /** By label, the values of each subject's arguments. */
  readonly inputs: JsonObject
  readonly store: Snapshot
  /** By id in lower case. */
  readonly provenance: Readonly<Record<string, Provenance>>
  readonly dataPlane: readonly (readonly [string, Json])[]
  readonly requests: readonly LoggedRequest[]
}

export const fileOf = (fixture: Fixture) =>
  cacheFile(`${fixture.name}-${digest([moduleOf(fixture), inputsText(fixture)]).slice(0, 16)}.json`)

/** Of the emulator's services it covers only those in use, so that work on one leaves the others' fixtures cached. */
export function emulatorDigest({store, requests}: Deployment, {types, routes}: Services): string {
  const inUse = [
    ...store.flatMap(([, {type}]) => types.get(type.toLowerCase()) ?? []),
    ...routes.filter((route) => requests.some((request) => serves(route, request))),
  ]
  const core = readdirSync(new URL('..', SERVICES_DIR)).filter((file) => file.endsWith('.ts'))
  const files = [...new Set([...core.map((file) => `../${file}`), ...inUse.flatMap(({file}) => file ?? [])])].sort()
  const recorded = store.map(([, {type}]) => types.get(type.toLowerCase())?.recorded ?? {})
  return digest([PROVIDERS.azurerm, recorded, files.map((file) => readFileSync(new URL(file, SERVICES_DIR), 'utf8'))])
}

export function cachedDeployment(fixture: Fixture, services: Services): Deployment | undefined {
  if (!existsSync(fileOf(fixture))) return undefined
  const {emulator, deployment} = JSON.parse(readFileSync(fileOf(fixture), 'utf8'))
  return emulator === emulatorDigest(deployment, services) ? deployment : undefined
}

export function cacheDeployment(fixture: Fixture, deployment: Deployment, services: Services): void {
  writeCache(fileOf(fixture), JSON.stringify({emulator: emulatorDigest(deployment, services), deployment}))
}
