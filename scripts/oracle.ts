// npm run oracle [-- TYPE...]: holds each type's conversion to what real azurerm does. docs/oracle.md says how.
import {rmSync} from 'node:fs'
import {parseArgs} from 'node:util'

import {loadParser} from '../src/hcl/parse.js'
import {cacheFile} from '../test/oracle/cache.js'
import {coverageFindings} from '../test/oracle/coverage.js'
import {describeFindings, type Finding} from '../test/oracle/finding.js'
import {type Fixture, fixtureNames, readFixture} from '../test/oracle/fixture.js'
import {runOracle, type Trial, withPlans} from '../test/oracle/oracle.js'
import {AZSHIFT} from '../test/oracle/product.js'
import {recordedRelease, RELEASE} from '../test/oracle/release.js'
import {writeFiles} from '../test/support/folder.js'
import {missingFor} from '../test/support/tiers.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({allowPositionals: true, options: {'no-plan': {type: 'boolean'}}})
const named = new Set(positionals.map((type) => type.replace(/^azurerm_/, '')))
const names = named.size > 0 ? [...named] : fixtureNames()
const failed = new Set<string>()

function report(name: string, title: string, findings: readonly Finding[]): void {
  console.log(`${findings.length > 0 ? 'FAIL' : 'ok  '} ${name}, ${title}`)
  if (findings.length === 0) return
  console.log(describeFindings(findings).replaceAll(/^(?=.)/gm, '  '))
  failed.add(name)
}

function read(name: string): Fixture[] {
  try {
    const fixture = readFixture(name)
    const gaps = coverageFindings(readFixture(name, recordedRelease(RELEASE.major)))
    if (gaps.length > 0) report(name, 'coverage', gaps)
    return [fixture]
  } catch (error) {
    report(name, 'reading', [{subject: error instanceof Error ? error.message : String(error)}])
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

installMissing({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
if (missingFor(2).includes('azurerm')) {
  throw new Error(`No mirror in AZSHIFT_TEST_MIRROR holds azurerm ${RELEASE.version}.`)
}
await loadParser()
const hasAzapi = !missingFor(3).includes('azapi')
const plans = hasAzapi && !values['no-plan']
const tried = await runOracle(names.flatMap(read), {converter: AZSHIFT, log: console.error})
for (const trial of plans ? await withPlans(tried, console.error) : tried) {
  report(trial.fixture.name, `${trial.form}${keepCode(trial)}`, trial.findings)
}

console.log(
  `\nazurerm ${RELEASE.version}: ${names.length - failed.size} passed, ${failed.size} failed${failed.size > 0 ? `: ${[...failed].join(' ')}` : ''}`,
)
if (!plans) console.log(`The plans with azapi were NOT RUN: ${hasAzapi ? '--no-plan' : 'no mirror holds it'}.`)
process.exitCode = failed.size > 0 ? 1 : 0
