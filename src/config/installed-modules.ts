import {readFile} from 'node:fs/promises'
import {dirname, join, resolve} from 'node:path'

import {stringArgument} from '../hcl/syntax.js'
import {isJsonList, isJsonObject} from '../model/json/json.js'
import {parseJsonDocument} from '../model/json/json-document.js'
import {meetsConstraint} from '../model/version-constraint.js'
import type {CallDeclaration} from './module-tree.js'

/** What `init` recorded of a module that it installed. */
export interface Installed {
  readonly dir: string
  readonly source: string | undefined
  readonly version: string | undefined
}

/** By dotted call path. */
export async function readInstalled(dataDir: string): Promise<Map<string, Installed>> {
  const path = join(dataDir, 'modules', 'modules.json')
  const bytes = await readFile(path).catch(() => undefined)
  const manifest = bytes && parseJsonDocument(bytes, path, {noun: 'module manifest', remedy: 'Run `terraform init`.'})
  const records = isJsonObject(manifest) && isJsonList(manifest.Modules) ? manifest.Modules.filter(isJsonObject) : []
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
  return new Map(
    records.map(({Key, Dir, Source, Version}) => {
      return [String(Key), {dir: resolve(dirname(dataDir), String(Dir)), source: text(Source), version: text(Version)}]
    }),
  )
}

/** False after a version bump with no `init`, when the folder still holds the old code. */
export function satisfies({source, version}: Installed, call: CallDeclaration): boolean {
  const constraint = stringArgument(call.block, 'version')
  if (constraint !== undefined && version !== undefined && !meetsConstraint(version, constraint)) return false
  // OpenTofu lets a source be an expression, which cannot be compared.
  const isLiteral = stringArgument(call.block, 'source') !== undefined
  const recorded = new Set(wordsOf(source ?? call.source))
  return !isLiteral || wordsOf(call.source).every((word) => recorded.has(word))
}

/** `init` records a source in full, with a scheme, a host or `.git` that the call may leave out. */
function wordsOf(source: string): string[] {
  return (
    source
      .toLowerCase()
      .replaceAll(/\.git\b/g, '')
      .match(/[\w.-]+/g) ?? []
  )
}
