// npm run oracle:data [-- TYPE... --record]: holds data sources to real azurerm's. docs/oracle.md says how.
import {rmSync, writeFileSync} from 'node:fs'
import {parseArgs} from 'node:util'

import {format, resolveConfig} from 'prettier'

import {dataSourceOf, dataSourceTypes, draftedDataSource, draftedTypes} from '../src/catalog/data-sources/index.js'
import {PROVED} from '../src/catalog/data-sources/proved.generated.js'
import {shortType} from '../src/catalog/entries.js'
import {loadParser} from '../src/hcl/parse.js'
import {cacheFile} from '../test/oracle/cache.js'
import {runDataOracle} from '../test/oracle/data/oracle.js'
import {describeFindings} from '../test/oracle/finding.js'
import {writeFiles} from '../test/support/folder.js'
import {missingFor} from '../test/support/tiers.js'
import {installMissing} from './tools/install.js'

const RECORD = new URL('../src/catalog/data-sources/proved.generated.ts', import.meta.url)

const {positionals, values} = parseArgs({allowPositionals: true, options: {record: {type: 'boolean'}}})
installMissing({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
if (missingFor(3).some((name) => name.startsWith('az'))) throw new Error('No mirror holds both azurerm and azapi.')
await loadParser()

const named = positionals.map((type) => `azurerm_${type.replace(/^azurerm_/, '')}`)
const [known, sourceOf] = values.record ? [draftedTypes(), draftedDataSource] : [dataSourceTypes(), dataSourceOf]
const sources = (named.length > 0 ? named : known).map((type) => {
  const source = sourceOf(type)
  if (!source) throw new Error(`${type} has no data source that ${values.record ? 'can be derived' : 'is recorded'}.`)
  return [type, source] as const
})

const proved = new Map(Object.entries(PROVED))
const failed: string[] = []
for (const [type, {verdict, code}] of await runDataOracle(new Map(sources), console.error)) {
  const name = shortType(type)
  const dir = cacheFile(`converted/data-${name}`)
  rmSync(dir, {force: true, recursive: true})
  writeFiles(dir, code ?? {})
  const faults =
    verdict instanceof Error
      ? [verdict.message]
      : [describeFindings(verdict.differences), verdict.unseen.length > 0 && `Never set: ${verdict.unseen.join(' ')}`]
  const text = faults.filter(Boolean).join('\n')
  console.log(text ? `PART ${name}  ${dir}\n${text.replaceAll(/^/gm, '  ')}` : `ok   ${name}`)
  if (verdict instanceof Error || (text && !values.record)) failed.push(name)
  if (verdict instanceof Error) proved.delete(name)
  else proved.set(name, verdict.proved.join(' '))
}

if (values.record) {
  const rows = [...proved].sort().map(([name, attributes]) => {
    const lines = attributes.match(/\S.{0,78}(?=\s|$)/g) ?? []
    return `${name}: \`${lines.join('\n    ')}\`,`
  })
  const text = `// Written by \`npm run oracle:data -- --record\`: by data source, the attributes that agree with real azurerm's.
export const PROVED: Readonly<Record<string, string>> = {\n${rows.join('\n')}\n}\n`
  writeFileSync(RECORD, await format(text, {...(await resolveConfig(RECORD)), parser: 'typescript'}))
}
console.log(
  `\n${sources.length - failed.length} passed, ${failed.length} failed${failed.length > 0 ? `: ${failed.join(' ')}` : ''}`,
)
process.exitCode = failed.length > 0 ? 1 : 0
