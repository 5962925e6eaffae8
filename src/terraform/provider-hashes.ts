import {writeFileSync} from 'node:fs'
import {join} from 'node:path'

import {textIfAny} from '../model/files/text-if-any.js'
import {quoteHcl} from '../model/text/hcl-string.js'
import type {Binary} from './binary.js'
import {withoutExtraArgs} from './cli-args.js'
import {LOCK_FILE, type LockedProvider, lockEntries} from './lock-file.js'
import {createPrivateFolder} from './private-folder.js'
import {run, type Runner} from './process.js'
import {originsOf} from './provider-origins.js'

export interface HashSettings {
  readonly binary: Binary
  readonly runner: Runner
  readonly rootDir: string
  readonly dataDir: string
}

/** Each costs a download, and every root of a batch asks for the same ones. */
const asked = new Map<string, Promise<readonly string[]>>()

/** What `providers lock` records for one platform. Empty if no origin of the provider has that package. */
export async function hashesOf(
  provider: LockedProvider,
  platform: string,
  settings: HashSettings,
): Promise<readonly string[]> {
  const {binary, runner, rootDir, dataDir} = settings
  for (const origin of originsOf(provider.source, {product: binary.product, env: runner.env, rootDir, dataDir})) {
    const key = JSON.stringify([binary.path, provider.source, provider.version, platform, origin])
    const asking = asked.get(key) ?? lock(provider, [`-platform=${platform}`, ...origin], settings)
    asked.set(key, asking)
    let hashes: readonly string[] = []
    try {
      hashes = await asking
    } finally {
      if (hashes.length === 0) asked.delete(key)
    }
    if (hashes.length > 0) return hashes
  }
  return []
}

async function lock(
  {source, version}: LockedProvider,
  args: readonly string[],
  {binary, runner}: HashSettings,
): Promise<readonly string[]> {
  const folder = createPrivateFolder()
  try {
    const requirement = `${source.split('/').at(-1)} = { source = ${quoteHcl(source)}, version = ${quoteHcl(version)} }`
    writeFileSync(join(folder.path, 'main.tf'), `terraform {\nrequired_providers {\n${requirement}\n}\n}\n`)
    const env = {...withoutExtraArgs(runner.env), TF_DATA_DIR: '.terraform', TMPDIR: folder.path}
    await run({...runner, env}, binary.path, ['providers', 'lock', ...args], {cwd: folder.path})
    return lockEntries(textIfAny(join(folder.path, LOCK_FILE)) ?? '')[0]?.hashes ?? []
  } finally {
    folder.remove()
  }
}
