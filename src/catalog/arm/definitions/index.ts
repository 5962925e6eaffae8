import {readdirSync, readFileSync} from 'node:fs'
import {join} from 'node:path'
import {brotliDecompressSync} from 'node:zlib'

import {armKey, splitVersionedType} from '../../../model/arm-id.js'
import {packageFile} from '../../../model/files/package-file.js'
import {Definition} from './definition.js'
import {DEFINITIONS_FOLDER, fileOf, type Index, type PackedShape} from './format.js'

export type {Definition} from './definition.js'

interface Namespace {
  readonly types: ReadonlyMap<string, Index[string]>
  readonly shapeAt: (number: number) => PackedShape
}

let files: ReadonlySet<string> | undefined
const loaded = new Map<string, Namespace>()

function load(path: string): Namespace {
  const [index = '', ...lines] = brotliDecompressSync(readFileSync(path)).toString().split('\n')
  const shapes: PackedShape[] = []
  return {
    types: new Map(Object.entries(JSON.parse(index) as Index)),
    shapeAt: (number) => (shapes[number] ??= JSON.parse(lines[number] ?? '') as PackedShape),
  }
}

function namespaceOf(armType: string): Namespace | undefined {
  const file = fileOf(armType.split('/')[0] ?? '')
  files ??= new Set(readdirSync(packageFile(DEFINITIONS_FOLDER)))
  if (files.has(file) && !loaded.has(file)) loaded.set(file, load(join(packageFile(DEFINITIONS_FOLDER), file)))
  return loaded.get(file)
}

/** Oldest first, in the order in which azapi sorts them. */
export function apiVersionsOf(armType: string): string[] {
  return Object.keys(namespaceOf(armType)?.types.get(armKey(armType)) ?? {}).sort()
}

/** The whole resource, with its `name`, `tags` and the like, for such as `Microsoft.Network/virtualNetworks@2024-05-01`. */
export function definitionOf(versionedType: string): Definition | undefined {
  const {type, apiVersion = ''} = splitVersionedType(versionedType)
  const namespace = namespaceOf(type)
  const shape = namespace?.types.get(armKey(type))?.[apiVersion.toLowerCase()]
  return namespace && typeof shape === 'number' ? new Definition([[shape]], namespace.shapeAt) : undefined
}
