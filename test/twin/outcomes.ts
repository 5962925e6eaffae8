// A trial's outcome is kept on disk under all that decides it, so a run after a fix repeats only what the fix changed.
import {existsSync, readdirSync, readFileSync, rmSync, statSync} from 'node:fs'
import {join} from 'node:path'
import {gunzipSync, gzipSync} from 'node:zlib'

import {findBinary, PROVIDERS} from '../../scripts/tools/find.js'
import type {Services} from '../../src/emulator/services.js'
import {cacheFile, digest, writeCache} from '../oracle/cache.js'
import {SERVICES_DIR} from '../support/paths.js'
import type {Outcome, Trial} from './trial.js'
import type {World} from './world.js'

const KEPT_MS = 7 * 24 * 3600 * 1000
/** The files that run a trial. */
const RUNNERS = ['clones', 'command', 'provider-server', 'second-plan', 'shard', 'shard-root']

const textAt = (url: URL) => (existsSync(url) ? readFileSync(url, 'utf8') : '')

/** Not the list of services, so that a new one leaves the outcomes of the others standing. */
function toolsDigest(): string {
  const core = readdirSync(new URL('..', SERVICES_DIR)).filter((file) => file.endsWith('.ts') && file !== 'services.ts')
  return digest([
    PROVIDERS,
    statSync(findBinary('terraform') ?? '.').size,
    core.sort().map((file) => textAt(new URL(`../${file}`, SERVICES_DIR))),
    RUNNERS.map((name) => textAt(new URL(`${name}.ts`, import.meta.url))),
  ])
}

export class Outcomes {
  private readonly tools = toolsDigest()
  private readonly worlds = new WeakMap<World, string>()
  /** By the name of each of the emulator's service files, its digest. */
  private readonly files: ReadonlyMap<string, string>

  constructor(
    private readonly services: Services,
    private readonly folder = cacheFile('twin-outcomes'),
  ) {
    const names = readdirSync(SERVICES_DIR).filter((name) => name.endsWith('.ts'))
    this.files = new Map(names.map((name) => [name, digest(textAt(new URL(name, SERVICES_DIR)))]))
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const written = statSync(join(folder, name), {throwIfNoEntry: false})?.mtimeMs ?? 0
      if (Date.now() - written > KEPT_MS) rmSync(join(folder, name), {force: true})
    }
  }

  recall(trial: Trial): Outcome | undefined {
    const file = this.fileOf(trial)
    if (!existsSync(file)) return undefined
    const {emulator, outcome} = JSON.parse(gunzipSync(readFileSync(file)).toString())
    return emulator === this.emulatorOf(trial, outcome) ? outcome : undefined
  }

  /** A failure is not kept, since a busy machine can cause one. */
  keep(trial: Trial, outcome: Outcome): void {
    if (outcome.error !== undefined) return
    writeCache(
      this.fileOf(trial),
      gzipSync(JSON.stringify({emulator: this.emulatorOf(trial, outcome), outcome}), {level: 1}),
    )
  }

  /** The services that served the trial, and all that the emulator now knows of the types in it. */
  private emulatorOf({world}: Trial, {services = [], world: after = world}: Outcome): string {
    const types = [...new Set([...world.store, ...after.store].map(([, {type}]) => type.toLowerCase()))].sort()
    const known = types.map((type) => this.services.types.get(type))
    const files = [...new Set([...services, ...known.flatMap((one) => one?.file ?? [])])].sort()
    return digest([files.map((name) => this.files.get(name)), known.map((one) => one?.recorded)])
  }

  private fileOf({world, ...rest}: Trial): string {
    if (!this.worlds.has(world)) this.worlds.set(world, digest(world))
    return join(this.folder, digest([this.tools, this.worlds.get(world), rest]).slice(0, 32))
  }
}
