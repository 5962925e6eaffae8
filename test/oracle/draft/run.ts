// Gets the evidence for drafts through the oracle's and the twin test's caches, so that the later proof finds it there.
import {existsSync, readFileSync} from 'node:fs'

import {loadServices} from '../../../src/emulator/services.js'
import {Bench} from '../../twin/bench.js'
import type {Judged} from '../../twin/case.js'
import {azurermTrial, type Script} from '../../twin/script.js'
import {scriptsFor} from '../../twin/scripts.js'
import {deploy, type Deployments} from '../deploy.js'
import {type Deployment, fileOf} from '../deployment.js'
import type {Fixture} from '../fixture.js'
import {azurermSchema} from '../schema.js'
import {draftEntry, type Sources} from './draft.js'
import {editIn} from './evidence.js'
import {providerSource} from './provider-source.js'
import type {Draft} from './source-text.js'

/** How many edits of one type are applied alone. */
const MOST_ALONE = 12

export interface DraftOptions {
  /** `none` only deploys. `recorded` adds the twin test's edits, and `all` then applies alone those still in doubt. */
  readonly edits: 'all' | 'none' | 'recorded'
  /** A checkout of azurerm. */
  readonly source?: string
  /** Keeps azurerm's recordings although the emulator has changed. */
  readonly stale?: boolean
  readonly jobs?: number
  readonly log: (line: string) => void
}

export interface Drafted {
  readonly draft: Draft
  readonly deployment: Deployment
}

async function deploymentsOf(fixtures: readonly Fixture[], {stale, log}: DraftOptions): Promise<Deployments> {
  const kept = fixtures.filter((fixture) => stale && existsSync(fileOf(fixture)))
  const read = kept.map((fixture) => [fixture, JSON.parse(readFileSync(fileOf(fixture), 'utf8')).deployment] as const)
  return new Map([
    ...read,
    ...(await deploy(
      fixtures.filter((fixture) => !kept.includes(fixture)),
      log,
    )),
  ])
}

/** For each argument, one edit that azurerm has planned and never applied by itself. */
export function editsToApply(paths: readonly string[], cases: readonly Judged[]): Judged[] {
  const rank = (one: Judged) => ['change', 'set', 'add to', 'take from', 'unset'].indexOf(editIn(one)?.kind ?? '')
  const chosen = paths.flatMap((path) => {
    const own = cases.filter((one) => editIn(one)?.path === path && Object.keys(one.actions).length > 0)
    return own.some(({applies}) => applies) ? [] : own.sort((a, b) => rank(a) - rank(b)).slice(0, 1)
  })
  return chosen.slice(0, MOST_ALONE).map((one) => ({...one, applies: true}))
}

async function varied(sources: Sources, {programs}: Script, bench: Bench): Promise<Draft> {
  const first = draftEntry(sources)
  const applied = await Promise.all(
    editsToApply(first.doubts, sources.cases).map(async (one) => {
      const {error, world} = await bench.run(azurermTrial(one, sources.fixture, programs))
      return error || !world ? [] : [{...one, store: world.store}]
    }),
  )
  return applied.length > 0 ? draftEntry({...sources, cases: [...sources.cases, ...applied.flat()]}) : first
}

/** In the fixtures' order. One that fails does not stop the others. */
export async function draftAll(
  fixtures: readonly Fixture[],
  options: DraftOptions,
): Promise<PromiseSettledResult<Drafted>[]> {
  const {edits, log, jobs, stale} = options
  const services = loadServices()
  const manuals = fixtures.map(({type}) => (options.source ? providerSource(type, options.source) : undefined))
  const [deployments, schema] = await Promise.all([deploymentsOf(fixtures, options), azurermSchema()])
  const deployed = edits === 'none' ? [] : fixtures.filter((fixture) => !(deployments.get(fixture) instanceof Error))
  const bench = new Bench(services, {log, jobs})
  const scripts = scriptsFor(deployed, {bench, services, log, cache: stale ? 'stale' : undefined})
  const drafts = fixtures.map(async (fixture, at): Promise<Drafted> => {
    const deployment = deployments.get(fixture)
    if (!deployment || deployment instanceof Error) {
      throw new Error(`azurerm cannot apply ${fixture.file.path}:\n${deployment?.message}`)
    }
    const script = await scripts[deployed.indexOf(fixture)]
    const fields = schema.get(fixture.type) ?? new Map()
    // The edits began from the script's world, whose made-up values may differ from the deployment's.
    const start = {...deployment, ...script?.programs.lifted.world}
    const sources = {fixture, fields, services, deployment: start, cases: script?.cases ?? [], source: manuals[at]}
    return {deployment, draft: script && edits === 'all' ? await varied(sources, script, bench) : draftEntry(sources)}
  })
  return Promise.allSettled(drafts).finally(() => bench.close())
}
