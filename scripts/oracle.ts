// npm run oracle [-- TYPE...]: holds each type's conversion to what real azurerm does. docs/testing.md says how.
import {rmSync} from 'node:fs'
import {parseArgs} from 'node:util'
import {loadParser} from '../src/hcl/parse.js'
import {cacheFile} from '../test/oracle/cache.js'
import {describeFinding} from '../test/oracle/finding.js'
import {fixtureNames, readFixture} from '../test/oracle/fixture.js'
import {runOracle, type Trial} from '../test/oracle/oracle.js'
import {AZSHIFT} from '../test/oracle/product.js'
import {writeFiles} from '../test/support/folder.js'
import {missingFor} from '../test/support/tiers.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({allowPositionals: true, options: {'no-plan': {type: 'boolean'}}})
const names = positionals.length > 0 ? positionals.map((type) => type.replace(/^azurerm_/, '')) : fixtureNames()
const failed = new Set<string>()

function read(name: string) {
  try {
    return [readFixture(name)]
  } catch (error) {
    console.log(`FAIL ${name}\n  ${error instanceof Error ? error.message : error}`)
    failed.add(name)
    return []
  }
}

function keepCode({candidate}: Trial): string {
  if (!candidate) return ''
  const dir = cacheFile(`converted/${candidate.name}`)
  rmSync(dir, {force: true, recursive: true})
  writeFiles(dir, candidate.converted)
  return `  ${dir}`
}

function report(trial: Trial): void {
  const {fixture, form, findings} = trial
  console.log(`${findings.length > 0 ? 'FAIL' : 'ok  '} ${fixture.name}, ${form}${keepCode(trial)}`)
  for (const finding of findings) console.log(describeFinding(finding).replaceAll(/^(?=.)/gm, '  '))
  if (findings.length > 0) failed.add(fixture.name)
}

installMissing({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
await loadParser()
const hasAzapi = !missingFor(3).includes('azapi')
const plans = hasAzapi && !values['no-plan']
const trials = await runOracle([...new Set(names)].flatMap(read), {converter: AZSHIFT, plans, log: console.error})
trials.forEach(report)

console.log(
  `\n${new Set(names).size - failed.size} passed, ${failed.size} failed${failed.size > 0 ? `: ${[...failed].join(' ')}` : ''}`,
)
if (!plans) console.log(`The plans with azapi were NOT RUN: ${hasAzapi ? '--no-plan' : 'no mirror holds it'}.`)
process.exitCode = failed.size > 0 ? 1 : 0
