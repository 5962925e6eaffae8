// Rewrites definitions/ from a folder of Microsoft's ARM type definitions: an index.json, and the types.json files that it names.
// Usage: npm run definitions -- FOLDER
import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {brotliCompressSync} from 'node:zlib'

import {DEFINITIONS_FOLDER, fileOf, type PackedShape} from '../src/catalog/arm/definitions/format.js'
import {armKey, splitVersionedType} from '../src/model/arm-id.js'
import {groupBy} from '../src/model/collections/multimap.js'
import {packageFile} from '../src/model/files/package-file.js'
import {mergeShapes} from './definitions/merge-shapes.js'
import {type BicepType, mapSorted, positionOf, type Reference, shapeReader} from './definitions/read-shapes.js'

const [source] = process.argv.slice(2)
if (!source) throw new Error('Usage: npm run definitions -- FOLDER')
const readJson = (file: string) => JSON.parse(readFileSync(join(source, file), 'utf8'))

function pack(resources: readonly [string, Reference][]): Buffer {
  const shapes: PackedShape[] = []
  const bodies: Record<string, Record<string, number>> = {}
  for (const [file, inFile] of groupBy(resources, ([, {$ref}]) => $ref.split('#')[0] ?? '')) {
    const types: BicepType[] = readJson(file)
    const read = shapeReader(types, shapes)
    for (const [versioned, reference] of inFile) {
      const {type, apiVersion = ''} = splitVersionedType(armKey(versioned))
      const body = types[positionOf(reference)]?.body
      if (!body) throw new Error(`${versioned} has no body.`)
      bodies[type] = {...bodies[type], [apiVersion]: read(body)}
    }
  }
  const {lines, numbers} = mergeShapes(shapes)
  const index = mapSorted(bodies, (_, versions) => mapSorted(versions, (_, shape) => numbers[shape]))
  return brotliCompressSync([JSON.stringify(index), ...lines].join('\n'))
}

const resources = Object.entries<Reference>(readJson('index.json').resources)
const namespaces = groupBy(resources, ([versioned]) => fileOf(versioned.split('/')[0] ?? ''))
const packed = [...namespaces].map(([file, inNamespace]) => [file, pack(inNamespace)] as const)

const folder = packageFile(DEFINITIONS_FOLDER)
mkdirSync(folder, {recursive: true})
for (const file of readdirSync(folder)) if (file.endsWith(fileOf(''))) rmSync(join(folder, file))
for (const [file, bytes] of packed) writeFileSync(join(folder, file), bytes)
console.log(`${resources.length} versions of types, in ${packed.length} namespaces.`)
