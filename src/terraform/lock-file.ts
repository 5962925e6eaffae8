import {join} from 'node:path'

import {textIfAny} from '../model/files/text-if-any.js'

export const LOCK_FILE = '.terraform.lock.hcl'

// Terraform writes this file itself, always in one layout.
const ENTRY = /^provider\s+"([^"]+)"\s*\{\s*version\s*=\s*"([^"]+)"[^}]*\}\s*/gm

export interface LockedProvider {
  /** Such as `registry.terraform.io/azure/azapi`. */
  readonly source: string
  readonly version: string
}

export interface LockEntry extends LockedProvider {
  readonly constraints: string | undefined
  /** An `h1:` is of one platform's package, unpacked. A registry adds a `zh:` for each platform that it has. */
  readonly hashes: readonly string[]
}

export function lockEntries(lockText: string): LockEntry[] {
  return [...lockText.matchAll(ENTRY)].map(([entry, source = '', version = '']) => ({
    source,
    version,
    constraints: /\bconstraints\s*=\s*"([^"]*)"/.exec(entry)?.[1],
    hashes: entry.match(/(?<=")\w+:[^"]+(?=")/g) ?? [],
  }))
}

export function lockedProviders(dir: string): LockedProvider[] {
  return lockEntries(textIfAny(join(dir, LOCK_FILE)) ?? '').map(({source, version}) => ({source, version}))
}

/** Versions by provider type, such as `azapi`. */
export function lockedVersions(dir: string): Record<string, string> {
  return Object.fromEntries(lockedProviders(dir).map(({source, version}) => [source.split('/').at(-1), version]))
}

const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n')

export function withoutProviders(lockText: string, sources: readonly string[]): string {
  const text = lockText.replaceAll(ENTRY, (entry, source: string) => (sources.includes(source) ? '' : entry))
  return text === lockText ? text : text.trimEnd() + lineEndOf(lockText)
}

/** With the entry where and as Terraform would write it, so that no later `init` rewrites the file. */
export function withEntry(lockText: string, {source, version, constraints, hashes}: LockEntry): string {
  const end = lineEndOf(lockText)
  const block = [
    `provider "${source}" {`,
    ...(constraints === undefined
      ? [`  version = "${version}"`]
      : [`  version     = "${version}"`, `  constraints = "${constraints}"`]),
    '  hashes = [',
    ...[...new Set(hashes)].sort().map((hash) => `    "${hash}",`),
    '  ]',
    `}${end}`,
  ].join(end)
  const rest = withoutProviders(lockText, [source])
  // Host, namespace and type are compared in turn.
  const rank = (name: string): string => name.replaceAll('/', '\0')
  const next = [...rest.matchAll(ENTRY)].find(([, other = '']) => rank(other) > rank(source))
  if (next) return rest.slice(0, next.index) + block + end + rest.slice(next.index)
  return rest.trim() === '' ? block : rest.trimEnd() + end + end + block
}
