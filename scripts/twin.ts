// npm run twin [-- TYPE|SERVICE...]: after the move, each edit must do what it did under azurerm. docs/testing.md says how.
import {join} from 'node:path'
import {parseArgs} from 'node:util'

import {loadParser} from '../src/hcl/parse.js'
import {cacheFile} from '../test/oracle/cache.js'
import {fixtureNames, readFixture} from '../test/oracle/fixture.js'
import {writeFiles} from '../test/support/folder.js'
import {missingFor} from '../test/support/tiers.js'
import {type Allowance, allowanceFor, allowancesOf, servicesByType} from '../test/twin/allowed.js'
import {describeFindings, describeGroups} from '../test/twin/report.js'
import {runTwins, type TwinOptions, type Verdict} from '../test/twin/twin.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({
  allowPositionals: true,
  options: {
    everywhere: {type: 'boolean'},
    fresh: {type: 'boolean'},
    only: {type: 'string'},
    out: {type: 'string', default: cacheFile('twin-results')},
    seed: {type: 'string', default: '1'},
    stale: {type: 'boolean'},
  },
})
const services = await servicesByType()
const wanted = positionals.map((name) => name.replace(/^azurerm_/, ''))
const isNamed = (name: string, word: string) => word === name || word === services.get(name)
const unknown = wanted.filter((word) => !fixtureNames().some((name) => isNamed(name, word)))
if (unknown.length > 0) throw new Error(`No type or service is called ${unknown.join(' or ')}.`)
const names = fixtureNames().filter((name) => wanted.length === 0 || wanted.some((word) => isNamed(name, word)))

installMissing({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
if (missingFor(3).includes('azapi')) throw new Error('No mirror in AZSHIFT_TEST_MIRROR holds azapi.')
await loadParser()

const only = values.only === undefined ? undefined : new RegExp(values.only)
const options: TwinOptions = {
  seed: Number(values.seed),
  everywhere: values.everywhere,
  cache: (['fresh', 'stale'] as const).find((flag) => values[flag]),
  only: only && (({title}) => only.test(title)),
  onCode: ({name}, place, code) => writeFiles(values.out, {[`code/${name}.${place.replace(', ', '.')}.tf`]: code}),
  log: console.error,
}
const failed: string[] = []
const allowed = new Map<Allowance, number>()

function describe({fixture: {name}, findings, stayed, planned, applied}: Verdict, allowances: Allowance[]): string {
  const faults = findings.filter((finding) => {
    const allowance = allowanceFor(name, finding, allowances)
    if (allowance) allowed.set(allowance, (allowed.get(allowance) ?? 0) + 1)
    return !allowance
  })
  if (faults.length > 0) failed.push(name)
  writeFiles(values.out, {[`edits/${name}.txt`]: describeGroups(faults).join('\n')})
  const head = `${faults.length > 0 ? 'FAIL' : 'ok  '} ${name}: ${planned.size} edits planned alone, ${applied.size} applied`
  const lines = [...[...stayed].map((reason) => `stays: ${reason}`), ...describeFindings(faults)]
  return [head, ...lines.map((line) => `  ${line}`)].join('\n')
}

/** Whole services, and enough of them to fill the shards. Each batch is reported as it ends. */
function batchesOf(all: readonly string[]): string[][] {
  const batches: string[][] = []
  for (const service of new Set(all.map((name) => services.get(name)).sort())) {
    const own = all.filter((name) => services.get(name) === service)
    const last = batches.at(-1)
    if (last && last.length + own.length <= 60) last.push(...own)
    else batches.push(own)
  }
  return batches
}

const verdicts: Verdict[] = []
for (const batch of batchesOf(names)) {
  const fresh = await runTwins(
    batch.map((name) => readFixture(name)),
    options,
  )
  for (const service of new Set(batch.map((name) => services.get(name) ?? ''))) {
    const allowances = await allowancesOf(service)
    const own = fresh.filter(({fixture}) => services.get(fixture.name) === service)
    const text = own.map((verdict) => describe(verdict, allowances)).join('\n')
    writeFiles(values.out, {[`${service}.txt`]: `${text}\n`})
    console.log(text)
  }
  verdicts.push(...fresh)
}

const total = (count: (verdict: Verdict) => number) => verdicts.reduce((sum, verdict) => sum + count(verdict), 0)
for (const [{reason}, count] of allowed) console.log(`allowed ${count} times: ${reason}`)
console.log(`
${total(({planned, applied}) => new Set([...planned, ...applied]).size)} edits compared in ${total(({trials}) => trials)} trials; ${total(({applied}) => applied.size)} of them were applied.
${names.length - failed.length} types passed, ${failed.length} failed${failed.length > 0 ? `: ${failed.join(' ')}` : ''}
The converted code, and the edits in each group, are in ${join(values.out, '{code,edits}')}`)
process.exitCode = failed.length > 0 ? 1 : 0
