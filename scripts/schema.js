// npm run schema: records each azurerm type's fields, as the pinned provider reports them. With
// AZSHIFT_TEST_AZURERM, it records how that release differs.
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

function packFields({attributes = {}, block_types: {timeouts: _, ...blocks} = {}}) {
  return sorted([
    ...Object.entries(attributes).map(([name, attribute]) => [name, packAttribute(attribute)]),
    ...Object.entries(blocks).map(([name, block]) => [name, packBlock(block)]),
  ])
}

const wordsByPath = (fields = {}, prefix = '') =>
  Object.entries(fields).flatMap(([name, field]) => {
    const [words, nested] = [field].flat()
    return [[prefix + name, words], ...wordsByPath(nested, `${prefix}${name}.`)]
  })

/** In the form that src/catalog/schema.ts reads. What lay within a block that is gone is not listed. */
function changesOf(pinned, fields) {
  const [before, after] = [pinned, fields].map((one) => new Map(wordsByPath(one)))
  const isBlock = (path) => path === '' || /^(list|set|map)( |$)/.test(after.get(path) ?? '')
  const gone = [...before.keys()].filter((path) => !after.has(path) && isBlock(path.replace(/\.?\w+$/, '')))
  return sorted([
    ...[...after].filter(([path, words]) => before.get(path) !== words),
    ...gone.map((path) => [path, null]),
  ])
}

export const schemaFile = (name) => new URL(`../src/catalog/schemas/${name}.json`, import.meta.url)

/** The name of the file for a release, and what it should hold. Only a catalogued type is recorded as lacking. */
export function recordOf({isPinned, major}, schemas, catalogued) {
  const packed = [...schemas].map(([type, block]) => [type, packFields(block)])
  if (isPinned) return ['azurerm', sorted(packed)]
  const pinned = JSON.parse(readFileSync(schemaFile('azurerm'), 'utf8'))
  const changed = packed.map(([type, fields]) => [type, changesOf(pinned[type], fields)])
  const lacking = catalogued.filter((type) => !schemas.has(type)).map((type) => [type, null])
  return [`azurerm-${major}`, sorted([...changed.filter(([, changes]) => Object.keys(changes).length > 0), ...lacking])]
}

/** The same for the data sources of the catalogued types, and those that have no resource. */
export function dataRecordOf(schemas, catalogued) {
  const wanted = new Set([...catalogued, 'azurerm_client_config', 'azurerm_subscription'])
  return [
    'azurerm-data',
    sorted([...schemas].flatMap(([type, block]) => (wanted.has(type) ? [[type, packFields(block)]] : []))),
  ]
}

if (import.meta.filename === process.argv[1]) {
  const {installMissing} = await import('./tools/install.js')
  const {catalogTypes} = await import('../src/catalog/entries.ts')
  const {RELEASE} = await import('../test/oracle/release.ts')
  const {reportedDataSchema, reportedSchema} = await import('../test/oracle/schema.ts')
  installMissing({binaries: ['terraform'], providers: ['azurerm']})
  const records = [recordOf(RELEASE, await reportedSchema(), catalogTypes())]
  if (RELEASE.isPinned) records.push(dataRecordOf(await reportedDataSchema(), catalogTypes()))
  for (const [name, types] of records) {
    // src/catalog/schema.ts finds a type by its line.
    const lines = Object.entries(types).map(([type, fields]) => `"${type}":${JSON.stringify(fields)}`)
    writeFileSync(schemaFile(name), `{\n${lines.join(',\n')}\n}\n`)
  }
}
