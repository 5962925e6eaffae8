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

export function lockedProviders(dir: string): LockedProvider[] {
  const entries = (textIfAny(join(dir, LOCK_FILE)) ?? '').matchAll(ENTRY)
  return [...entries].map(([, source = '', version = '']) => ({source, version}))
}

/** Versions by provider type, such as `azapi`. */
export function lockedVersions(dir: string): Record<string, string> {
  return Object.fromEntries(lockedProviders(dir).map(({source, version}) => [source.split('/').at(-1), version]))
}

export function withoutProviders(lockText: string, sources: readonly string[]): string {
  return lockText.replaceAll(ENTRY, (entry, source: string) => (sources.includes(source) ? '' : entry))
}
