// Records the catalogued types' fields from the output of `terraform providers schema -json`.
// usage: npm run schema -- SCHEMA.json [--all]
import {readFileSync, writeFileSync} from 'node:fs'

const typeText = (type) => (typeof type === 'string' ? type : `${type[0]}(${typeText(type[1])})`)
const sorted = (entries) => Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)))

function packAttribute({type, ...flags}) {
  const words = ['required', 'optional', 'computed', 'sensitive'].filter((flag) => flags[flag])
  if (type[1]?.[0] !== 'object') return [typeText(type), ...words].join(' ')
  // A list of objects may be written as blocks too. The schema gives its members no flags of their own.
  const member = flags.required || flags.optional ? {optional: true} : {computed: true}
  const members = Object.entries(type[1][1]).map(([name, inner]) => [name, packAttribute({type: inner, ...member})])
  return [[type[0], ...words].join(' '), sorted(members)]
}

function packBlock({block, nesting_mode: nesting, min_items: least, max_items: most}) {
  const words = [nesting === 'set' ? 'set' : 'list', least ? 'required' : 'optional', ...(most === 1 ? ['single'] : [])]
  return [words.join(' '), packFields(block)]
}

export function packFields({attributes = {}, block_types: {timeouts: _, ...blocks} = {}}) {
  return sorted([
    ...Object.entries(attributes).map(([name, attribute]) => [name, packAttribute(attribute)]),
    ...Object.entries(blocks).map(([name, block]) => [name, packBlock(block)]),
  ])
}

if (import.meta.filename === process.argv[1]) {
  const {catalogTypes} = await import('../src/catalog/entries.ts')
  const providers = Object.entries(JSON.parse(readFileSync(process.argv[2], 'utf8')).provider_schemas)
  const schemas = providers.find(([source]) => source.endsWith('/azurerm'))[1].resource_schemas
  const types = process.argv.includes('--all') ? Object.keys(schemas) : catalogTypes()
  const lines = types.sort().map((type) => `"${type}":${JSON.stringify(packFields(schemas[type].block))}`)
  writeFileSync(new URL('../src/catalog/azurerm-schema.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`)
}
