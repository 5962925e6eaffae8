// azurerm's side does not change when the converter does, so it is kept on disk, beside the oracle's deployments.
import {existsSync, readFileSync} from 'node:fs'

import {foldTypesOf, shortType} from '../../src/catalog/entries.js'
import {at} from '../../src/emulator/document.js'
import type {Services} from '../../src/emulator/services.js'
import {isJsonObject} from '../../src/model/json/json.js'
import {armIdsOf} from '../oracle/arm-ids.js'
import {cacheFile, digest, writeCache} from '../oracle/cache.js'
import {deploy} from '../oracle/deploy.js'
import type {Deployment} from '../oracle/deployment.js'
import {type Fixture, fixtureNames, moduleOf, readFixture} from '../oracle/fixture.js'
import {azurermSchema} from '../oracle/schema.js'
import {SERVICES_DIR} from '../support/paths.js'
import type {Bench} from './bench.js'
import type {Drift} from './drift.js'
import {extendScript, type Script, writeScript} from './script.js'
import {waits} from './waits.js'
import {respelled} from './world.js'

/** Raise it when the same fixture would give another script. */
const EDITION = 1
/** Raise it when it would only give more cases. */
const REVISION = 6

export interface ScriptOptions {
  readonly bench: Bench
  readonly services: Services
  readonly log: (line: string) => void
  /** `fresh` asks azurerm again. `stale` keeps a script though the emulator's services have changed since. */
  readonly cache?: 'fresh' | 'stale'
}

const fileOf = (fixture: Fixture) =>
  cacheFile(`twin/${fixture.name}-${digest([EDITION, moduleOf(fixture)]).slice(0, 16)}.json`)

function servicesDigest({programs}: Script, {types}: Services): string {
  const files = programs.lifted.world.store.flatMap(([, {type}]) => types.get(type.toLowerCase())?.file ?? [])
  return digest([...new Set(files)].sort().map((file) => readFileSync(new URL(file, SERVICES_DIR), 'utf8')))
}

function keep(fixture: Fixture, script: Script, emulator: string): Script {
  writeCache(fileOf(fixture), JSON.stringify({emulator, revision: REVISION, script}))
  return script
}

function cached(fixture: Fixture, {services, cache, bench}: ScriptOptions): Promise<Script> | undefined {
  if (cache === 'fresh' || !existsSync(fileOf(fixture))) return undefined
  const {emulator, revision = 0, script} = JSON.parse(readFileSync(fileOf(fixture), 'utf8'))
  if (cache !== 'stale' && emulator !== servicesDigest(script, services)) return undefined
  if (revision >= REVISION) return Promise.resolve(script)
  return azurermSchema().then(async (schema) =>
    keep(fixture, await extendScript(fixture, script, schema, bench), emulator),
  )
}

const linksTo = ({type}: Fixture) =>
  foldTypesOf(type)
    .map(shortType)
    .filter((name) => fixtureNames().includes(name))
    .map((name) => readFixture(name))

/** What associations put on a resource of this type, as if someone had attached it to `minimal`. */
function foreignDrifts(fixture: Fixture, own: Deployment, links: readonly (readonly [Fixture, Deployment])[]): Drift[] {
  const id = armIdsOf(own)
    .find(({block}) => block === `${fixture.type}.minimal`)
    ?.id.toLowerCase()
  const target = own.store.find(([key]) => key === id)?.[1]
  if (!id || !target) return []
  return links.flatMap(([link, {store}]) =>
    respelled(store, link.suffix, fixture.suffix).flatMap(([, {type, properties}]) =>
      Object.entries(type === target.type && isJsonObject(properties) ? properties : {})
        .filter(([key, value]) => at(target, `properties.${key}`) === undefined && typeof value === 'object')
        .map(([key, value]) => ({id, steps: ['properties', key], value})),
    ),
  )
}

/** Deploys the fixtures in one run, and returns what writes the script of each. */
async function writerFor(fresh: readonly Fixture[], options: ScriptOptions) {
  options.log(`Editing with azurerm: ${fresh.map(({name}) => name).join(', ')}`)
  const needed = new Map([...fresh.flatMap(linksTo), ...fresh].map((fixture) => [fixture.name, fixture]))
  const [deployments, schema] = await Promise.all([deploy([...needed.values()], options.log), azurermSchema()])
  const deploymentOf = ({name}: Fixture) => {
    const deployment = deployments.get(needed.get(name) as Fixture)
    if (!deployment || deployment instanceof Error) {
      throw new Error(`azurerm cannot deploy ${name}: ${deployment?.message}`)
    }
    return deployment
  }
  return async (fixture: Fixture): Promise<Script> => {
    const deployment = deploymentOf(fixture)
    const foreign = foreignDrifts(
      fixture,
      deployment,
      linksTo(fixture).map((link) => [link, deploymentOf(link)] as const),
    )
    const script = await writeScript(fixture, {deployment, schema, foreign}, options.bench)
    return keep(fixture, script, servicesDigest(script, options.services))
  }
}

/** In the fixtures' order. One that is cached does not wait for the others, nor a quick one for the slow. */
export function scriptsFor(fixtures: readonly Fixture[], options: ScriptOptions): Promise<Script>[] {
  const known = new Map(fixtures.map((fixture) => [fixture, cached(fixture, options)]))
  const fresh = fixtures.filter((fixture) => !known.get(fixture))
  const writers = new Map<boolean, ReturnType<typeof writerFor>>()
  const isSlow = ({file}: Fixture) => waits(file.text)
  return fixtures.map(async (fixture) => {
    const script = known.get(fixture)
    if (script) return script
    const alike = fresh.filter((other) => isSlow(other) === isSlow(fixture))
    const writer = writers.get(isSlow(fixture)) ?? writerFor(alike, options)
    writers.set(isSlow(fixture), writer)
    return (await writer)(fixture)
  })
}
