// npm run draft:fixture -- TYPE --source DIR: prints a draft of the type's fixture, from azurerm's schema and manual.
import {parseArgs} from 'node:util'

import {loadParser} from '../src/hcl/parse.js'
import {fixtureText} from '../test/oracle/draft/fixture-text.js'
import {pageOf} from '../test/oracle/draft/provider-source.js'
import {azurermSchema} from '../test/oracle/schema.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({allowPositionals: true, options: {source: {type: 'string'}}})
const {source} = values
if (positionals.length === 0 || !source) {
  console.error('Usage: npm run draft:fixture -- TYPE... --source DIR, where DIR is a checkout of azurerm')
  process.exit(2)
}

installMissing({binaries: ['terraform'], providers: ['azurerm']})
const [schema] = await Promise.all([azurermSchema(), loadParser()])
for (const name of positionals.map((type) => type.replace(/^azurerm_/, ''))) {
  const fields = schema.get(`azurerm_${name}`)
  if (!fields) throw new Error(`azurerm has no type azurerm_${name}.`)
  if (!pageOf(name, source)) throw new Error(`${source} has no page for azurerm_${name} in website/docs/r.`)
  if (positionals.length > 1) console.log(`# ${name}.tf`)
  console.log(fixtureText(name, fields, (other) => pageOf(other, source)).trimEnd())
}
