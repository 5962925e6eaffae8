// npm run draft -- TYPE...: applies each type's fixture with real azurerm, and prints a draft of its catalogue entry.
import {parseArgs} from 'node:util'

import {loadParser} from '../src/hcl/parse.js'
import {deploy, describeRequest} from '../test/oracle/deploy.js'
import type {Deployment} from '../test/oracle/deployment.js'
import {draftEntry} from '../test/oracle/draft/draft.js'
import {readFixture} from '../test/oracle/fixture.js'
import {azurermSchema} from '../test/oracle/schema.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({allowPositionals: true, options: {requests: {type: 'boolean'}}})
if (positionals.length === 0) {
  console.error('Usage: npm run draft -- TYPE... [--requests]')
  console.error("--requests also lists azurerm's writes, with their bodies.")
  process.exit(2)
}

function attempt<T>(work: () => T): T[] {
  try {
    return [work()]
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n`)
    process.exitCode = 1
    return []
  }
}

function printWrites({requests}: Deployment): void {
  for (const request of requests.filter(({method}) => !['GET', 'HEAD'].includes(method))) {
    console.log(`// ${describeRequest(request)} @${request.apiVersion}\n//   ${JSON.stringify(request.body)}`)
  }
}

installMissing({binaries: ['terraform'], providers: ['azurerm']})
await loadParser()
const fixtures = positionals.flatMap((type) => attempt(() => readFixture(type.replace(/^azurerm_/, ''))))
const [deployments, schema] = await Promise.all([deploy(fixtures, console.error), azurermSchema()])
for (const [fixture, deployment] of deployments) {
  attempt(() => {
    if (deployment instanceof Error) {
      throw new Error(`azurerm cannot apply ${fixture.file.path}:\n${deployment.message}`)
    }
    if (values.requests) printWrites(deployment)
    console.log(draftEntry(fixture, deployment, schema.get(fixture.type) ?? new Map()))
  })
}
