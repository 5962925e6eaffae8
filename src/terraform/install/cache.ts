import {existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync} from 'node:fs'
import {homedir} from 'node:os'
import {join} from 'node:path'

import semver from 'semver'
import {onExit} from 'signal-exit'

import {renamePatiently} from '../../model/files/rename.js'
import type {Environment} from '../process.js'

export interface InstalledTerraform {
  readonly path: string
  readonly version: string
}

const GO_NAMES: Record<string, string> = {ia32: '386', sunos: 'solaris', win32: 'windows', x64: 'amd64'}

/** This machine, as releases name it. */
export const PLATFORM = {
  os: GO_NAMES[process.platform] ?? process.platform,
  arch: GO_NAMES[process.arch] ?? process.arch,
}

export const EXECUTABLE = process.platform === 'win32' ? 'terraform.exe' : 'terraform'

/** Holds one folder for each version. */
export function cacheFolder(env: Environment): string {
  const home = env.HOME || homedir()
  const usual = process.platform === 'darwin' ? join(home, 'Library', 'Caches') : join(home, '.cache')
  const caches = env.XDG_CACHE_HOME || (process.platform === 'win32' && env.LOCALAPPDATA) || usual
  return join(caches, 'azshift', 'terraform', `${PLATFORM.os}_${PLATFORM.arch}`)
}

/** The newest of the plain version numbers that is accepted. A pre-release counts only if no release is. */
export function newestAccepted(names: readonly string[], accepts: (version: string) => boolean): string | undefined {
  const accepted = semver.rsort(names.filter((name) => semver.valid(name) === name && accepts(name)))
  return accepted.find((version) => !semver.prerelease(version)) ?? accepted[0]
}

export function findInCache(cache: string, accepts: (version: string) => boolean): InstalledTerraform | undefined {
  const names = existsSync(cache) ? readdirSync(cache) : []
  const version = newestAccepted(names, (name) => accepts(name) && existsSync(join(cache, name, EXECUTABLE)))
  return version === undefined ? undefined : {path: join(cache, version, EXECUTABLE), version}
}

const PARTIAL = '.partial-'
const DAY_MS = 86_400_000

/**
 * Has `fill` put the executable in a folder of its own, and then renames that into the cache. So a version is there
 * whole or not at all, and two runs that install at once need no lock.
 */
export async function addToCache(
  cache: string,
  version: string,
  fill: (folder: string) => Promise<void>,
): Promise<InstalledTerraform> {
  mkdirSync(cache, {recursive: true})
  removeAbandoned(cache)
  const partial = mkdtempSync(join(cache, PARTIAL))
  const erase = (): void => rmSync(partial, {recursive: true, force: true})
  const withdraw = onExit(erase)
  const path = join(cache, version, EXECUTABLE)
  try {
    await fill(partial)
    try {
      renamePatiently(partial, join(cache, version))
    } catch {
      // The folder is there: either another run won, or someone deleted the executable from it.
      if (!existsSync(path)) renamePatiently(join(partial, EXECUTABLE), path)
    }
    return {path, version}
  } finally {
    erase()
    withdraw()
  }
}

function removeAbandoned(cache: string): void {
  for (const name of readdirSync(cache).filter((each) => each.startsWith(PARTIAL))) {
    const stats = statSync(join(cache, name), {throwIfNoEntry: false})
    if (stats && Date.now() - stats.mtimeMs > DAY_MS) rmSync(join(cache, name), {recursive: true, force: true})
  }
}
