import {createHash} from 'node:crypto'
import {mkdirSync, renameSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'

import {CACHE} from '../../scripts/tools/find.js'
import {RELEASE} from './release.js'

export function cacheFile(name: string): string {
  return join(process.env.AZSHIFT_ORACLE_CACHE || join(CACHE, 'oracle'), RELEASE.isPinned ? '' : RELEASE.version, name)
}

/** Whole or not at all, since several runs may share the cache. */
export function writeCache(file: string, text: string | Uint8Array): void {
  mkdirSync(dirname(file), {recursive: true})
  writeFileSync(`${file}.${process.pid}`, text)
  renameSync(`${file}.${process.pid}`, file)
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}
