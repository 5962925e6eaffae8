// npm run draft -- TYPE...: prints drafts of those types' catalogue entries, from what real azurerm does with their fixtures.
import {parseArgs} from 'node:util'

import {loadParser} from '../src/hcl/parse.js'
import {describeRequest} from '../test/oracle/deploy.js'
import {draftAll} from '../test/oracle/draft/run.js'
import {sourceText} from '../test/oracle/draft/source-text.js'
import {readFixture} from '../test/oracle/fixture.js'
import {draftOptions, OPTIONS, OPTIONS_HELP} from './draft-options.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({allowPositionals: true, options: {...OPTIONS, requests: {type: 'boolean'}}})
if (positionals.length === 0) {
  console.error(`Usage: npm run draft -- TYPE... [OPTION...]\n${OPTIONS_HELP}`)
  console.error("  --requests       also lists azurerm's writes, with their bodies")
  process.exit(2)
}

function failed(error: unknown): [] {
  console.error(`${error instanceof Error ? error.message : error}\n`)
  process.exitCode = 1
  return []
}

const options = draftOptions(values)
installMissing({binaries: ['terraform'], providers: ['azurerm']})
await loadParser()
const fixtures = positionals.flatMap((type) => {
  try {
    return readFixture(type.replace(/^azurerm_/, ''))
  } catch (error) {
    return failed(error)
  }
})
const results = await draftAll(fixtures, options)
const drafted = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : failed(result.reason)))
for (const request of values.requests ? drafted.flatMap(({deployment}) => deployment.requests) : []) {
  if (['GET', 'HEAD'].includes(request.method)) continue
  console.log(`// ${describeRequest(request)} @${request.apiVersion}\n//   ${JSON.stringify(request.body)}`)
}
if (drafted.length > 0) process.stdout.write(await sourceText(drafted.map(({draft}) => draft)))
