import {AzshiftError} from '../../model/diagnostic.js'
import {fileError} from '../../model/files/file-error.js'
import {type Progress, SILENT} from '../../model/run/progress.js'
import type {Environment} from '../process.js'
import {addToCache, cacheFolder, findInCache, type InstalledTerraform, newestAccepted, PLATFORM} from './cache.js'
import {HASHICORP_KEY} from './hashicorp-key.js'

export type {InstalledTerraform} from './cache.js'

const RELEASES_URL = 'https://releases.hashicorp.com'
const STALL_MS = 30_000

export interface InstallOptions {
  readonly accepts: (version: string) => boolean
  /** What `accepts` asks for, for messages. */
  readonly wanted: string
  /** Asked once the version is known, before it is downloaded. */
  readonly confirm?: (version: string) => Promise<boolean>
  /** On top of the process's own. `AZSHIFT_RELEASES_URL` names a mirror. */
  readonly env?: Environment
  readonly progress?: Progress
  readonly signal?: AbortSignal
  /** The armoured public key that the release must be signed with. HashiCorp's by default. */
  readonly key?: string
  /** How long the server may send nothing. */
  readonly stallMs?: number
}

/** The newest accepted release that an earlier run downloaded. Needs no network. */
export async function cachedTerraform(
  accepts: (version: string) => boolean,
  env: Environment = {},
): Promise<InstalledTerraform | undefined> {
  return findInCache(cacheFolder({...process.env, ...env}), accepts)
}

/** Downloads the newest accepted release into the user's cache. Undefined if `confirm` declines. */
export async function installTerraform(options: InstallOptions): Promise<InstalledTerraform | undefined> {
  const {accepts, wanted, confirm, signal, progress = SILENT, key = HASHICORP_KEY, stallMs = STALL_MS} = options
  const env = {...process.env, ...options.env}
  const server = {url: env.AZSHIFT_RELEASES_URL || RELEASES_URL, stallMs, signal}
  const {downloadRelease, listReleases} = await import('./releases.js')

  const releases = await listReleases(server)
  const release = releases.get(newestAccepted([...releases.keys()], accepts) ?? '')
  if (!release) {
    const message = `No Terraform release for ${PLATFORM.os}_${PLATFORM.arch} meets ${wanted}.`
    const remedy = 'Loosen the constraint, or name a binary with --terraform.'
    throw new AzshiftError({code: 'no-release', message, remedy})
  }

  const cache = cacheFolder(env)
  try {
    const cached = findInCache(cache, (version) => version === release.version)
    if (cached || (confirm && !(await confirm(release.version)))) return cached
    progress.step(`Downloading Terraform ${release.version}`)
    return await addToCache(cache, release.version, (folder) =>
      downloadRelease(release, folder, {server, key, progress}),
    )
  } catch (error) {
    throw fileError(error, 'store Terraform in the cache', cache)
  }
}
