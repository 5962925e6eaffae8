import {type LockedProvider, lockEntries, type LockEntry, withEntry} from './lock-file.js'

export type HashSource = (provider: LockedProvider, platform: string) => Promise<readonly string[]>

export interface LockUpdate {
  readonly text: string
  /** The providers that may lack a platform which the others have. */
  readonly incomplete: readonly string[]
}

const ARCHITECTURES: Partial<Record<string, string>> = {x64: 'amd64', ia32: '386'}
const THIS_PLATFORM = `${process.platform.replace('win32', 'windows')}_${ARCHITECTURES[process.arch] ?? process.arch}`

/** Likeliest first, since the search ends once every hash is placed. */
const PLATFORMS = [
  ...['linux_amd64', 'darwin_arm64', 'windows_amd64', 'darwin_amd64', 'linux_arm64', 'windows_arm64'],
  ...['windows_386', 'linux_386', 'linux_arm', 'freebsd_amd64', 'freebsd_386', 'freebsd_arm'],
]

const unpacked = ({hashes}: Pick<LockEntry, 'hashes'>): string[] => hashes.filter((hash) => hash.startsWith('h1:'))
const isFromRegistry = ({hashes}: LockEntry): boolean => hashes.some((hash) => hash.startsWith('zh:'))
const hostOf = ({source}: LockedProvider): string | undefined => source.split('/')[0]

export const isAzapiSource = (source: string): boolean => source.endsWith('/azure/azapi')

/**
 * A lock file with the providers that `init` added to a copy of it, and azapi at the version that was planned. Each
 * gets hashes for the platforms that the file covers. No other entry is touched.
 */
export async function updatedLock(committed: string, planned: string, hashesOf: HashSource): Promise<LockUpdate> {
  const before = lockEntries(committed)
  const after = lockEntries(planned)
  const added = after.filter(({source, version}) => {
    const old = before.find((entry) => entry.source === source)
    return !old || (isAzapiSource(source) && old.version !== version)
  })
  let text = committed
  const incomplete: string[] = []
  for (const entry of added) {
    const model = modelFor(entry, before)
    const {hashes, isWhole} = model
      ? await widened(entry, model, after, hashesOf)
      : {hashes: entry.hashes, isWhole: true}
    text = withEntry(text, {...entry, hashes})
    if (!isWhole) incomplete.push(entry.source)
  }
  return {text, incomplete}
}

/** Whether a lock file holds some provider to another version than the one that was planned. */
export function pinsOtherVersions(lock: string, planned: string): boolean {
  const versions = new Map(lockEntries(planned).map(({source, version}) => [source, version]))
  return lockEntries(lock).some(({source, version}) => versions.has(source) && versions.get(source) !== version)
}

/** The entry that covers most platforms. Its packages will be fetched, and azurerm's are the largest. */
function modelFor(entry: LockEntry, entries: readonly LockEntry[]): LockEntry | undefined {
  const weight = (one: LockEntry): number =>
    4 * unpacked(one).length + 2 * Number(hostOf(one) === hostOf(entry)) + Number(!one.source.endsWith('/azurerm'))
  return entries.toSorted((a, b) => weight(b) - weight(a))[0]
}

async function widened(
  entry: LockEntry,
  model: LockEntry,
  planned: readonly LockEntry[],
  hashesOf: HashSource,
): Promise<{hashes: readonly string[]; isWhole: boolean}> {
  const wanted = unpacked(model)
  // `init` adds this platform's hash where it is missing, so one hash that it left alone is this platform's.
  const isOnlyHere = planned.some((one) => one.source === model.source && unpacked(one).join() === wanted[0])
  const isAsPlainInit = isFromRegistry(model) ? isFromRegistry(entry) : isOnlyHere
  if (isAsPlainInit && wanted.length <= unpacked(entry).length) return {hashes: entry.hashes, isWhole: true}

  // A lock file does not name its platforms, so each hash is traced to the package that it was made from.
  const unplaced = new Set(isFromRegistry(model) && wanted.length === 1 ? [] : wanted)
  const hashes = [...entry.hashes, ...(isFromRegistry(model) ? await hashesOf(entry, THIS_PLATFORM) : [])]
  let isWhole = !isFromRegistry(model) || isFromRegistry({...entry, hashes})
  for (const platform of new Set([THIS_PLATFORM, ...PLATFORMS])) {
    if (unplaced.size === 0) break
    const placed = (await hashesOf(model, platform)).filter((hash) => unplaced.delete(hash))
    if (placed.length === 0) continue
    const own = await hashesOf(entry, platform)
    hashes.push(...own)
    isWhole &&= own.length > 0
  }
  return {hashes, isWhole: isWhole && unplaced.size === 0}
}
