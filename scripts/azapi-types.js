// Rewrites src/catalog/ids/azapi-types.generated.ts from a checkout of the azapi provider.
// Usage: node scripts/azapi-types.js CHECKOUT VERSION
import {readFileSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'

const [checkout, version] = process.argv.slice(2)
if (!checkout || !version) throw new Error('Usage: node scripts/azapi-types.js CHECKOUT VERSION')
const readSchema = (file) => JSON.parse(readFileSync(join(checkout, 'internal/azure/generated', file), 'utf8'))

// A move reads with the API version that sorts last.
const newest = new Map()
const stable = new Map()
for (const [versioned, {$ref}] of Object.entries(readSchema('index.json').resources)) {
  const [type, apiVersion] = versioned.split('@')
  const known = newest.get(type.toLowerCase())
  if (!known || known.apiVersion < apiVersion) newest.set(type.toLowerCase(), {type, apiVersion, $ref})
  const isStable = /^\d{4}-\d\d-\d\d$/.test(apiVersion)
  if (isStable && (stable.get(type.toLowerCase()) ?? '') < apiVersion) stable.set(type.toLowerCase(), apiVersion)
}

// A version that is years behind the previews lacks properties which a resource may be using.
const STALE_YEARS = 3
const isRecent = (version, latest) => parseInt(latest) - parseInt(version) <= STALE_YEARS

const byNamespace = new Map()
for (const key of [...newest.keys()].sort()) {
  const {type, apiVersion, $ref} = newest.get(key)
  const [file, index] = $ref.split('#/')
  const [namespace, ...path] = type.split('/')
  const mark = readSchema(file)[index].writableScopes ? '' : '!'
  const version = !mark && stable.has(key) && isRecent(stable.get(key), apiVersion) ? `@${stable.get(key)}` : ''
  const overtaken = version && stable.get(key) !== apiVersion ? '+' : ''
  byNamespace.set(namespace, [...(byNamespace.get(namespace) ?? []), mark + path.join('/') + version + overtaken])
}

const wrapped = (words) => words.join(' ').replaceAll(/(.{1,116}|\S+)(?: |$)/g, '\n    $1')
const rows = [...byNamespace].map(([namespace, types]) => `  '${namespace}': \`${wrapped(types)}\`,\n`)
const source = `// Written by scripts/azapi-types.js. Do not edit.

export const AZAPI_VERSION = '${version}'

/**
 * The ARM types that azapi has a schema for, by namespace, each with its stable version. \`!\` marks a type with no PUT,
 * and \`+\` a version after which there is a preview.
 */
export const AZAPI_TYPES: Readonly<Record<string, string>> = {
${rows.join('')}}
`
writeFileSync(new URL('../src/catalog/ids/azapi-types.generated.ts', import.meta.url), source)
