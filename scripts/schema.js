// npm run schema: records each azurerm type's fields, as the pinned provider reports them.
import {writeFileSync} from 'node:fs'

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
  const {installMissing} = await import('./tools/install.js')
  const {reportedSchema} = await import('../test/oracle/schema.ts')
  installMissing({binaries: ['terraform'], providers: ['azurerm']})
  const schemas = await reportedSchema()
  const lines = [...schemas.keys()].sort().map((type) => `"${type}":${JSON.stringify(packFields(schemas.get(type)))}`)
  writeFileSync(new URL('../src/catalog/azurerm-schema.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`)
}
