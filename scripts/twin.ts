// npm run twin [-- TYPE|SERVICE...]: after the move, each edit must do what it did under azurerm. docs/twin-test.md says how.
import {join} from 'node:path'
import {parseArgs} from 'node:util'

import {loadParser} from '../src/hcl/parse.js'
import {cacheFile} from '../test/oracle/cache.js'
import {fixtureNames, readFixture} from '../test/oracle/fixture.js'
import {writeFiles} from '../test/support/folder.js'
import {missingFor} from '../test/support/tiers.js'
import {allowancesByType, servicesByType} from '../test/twin/allowed.js'
import {describeGroups} from '../test/twin/report.js'
import {Tally} from '../test/twin/tally.js'
import {runTwins, type Verdict} from '../test/twin/twin.js'
import {installMissing} from './tools/install.js'

const {positionals, values} = parseArgs({
  allowPositionals: true,
  options: {
    everywhere: {type: 'boolean'},
    fresh: {type: 'boolean'},
    jobs: {type: 'string'},
    most: {type: 'string'},
    only: {type: 'string'},
    out: {type: 'string', default: cacheFile('twin-results')},
    rerun: {type: 'boolean'},
    seed: {type: 'string', default: '1'},
    stale: {type: 'boolean'},
    style: {type: 'string'},
  },
})
function wholeNumber(flag: 'jobs' | 'most' | 'seed'): number | undefined {
  const text = values[flag]
  if (text !== undefined && !/^\d+$/.test(text)) throw new Error(`--${flag} takes a whole number.`)
  return text === undefined ? undefined : Number(text)
}

const style = (['avm', 'plain'] as const).find((name) => name === values.style)
if (style !== values.style) throw new Error('--style takes avm or plain.')
const services = await servicesByType()
const wanted = positionals.map((name) => name.replace(/^azurerm_/, ''))
const isNamed = (name: string, word: string) => word === name || word === services.get(name)
const unknown = wanted.filter((word) => !fixtureNames().some((name) => isNamed(name, word)))
if (unknown.length > 0) throw new Error(`No type or service is called ${unknown.join(' or ')}.`)
const names = fixtureNames().filter((name) => wanted.length === 0 || wanted.some((word) => isNamed(name, word)))

installMissing({binaries: ['terraform'], providers: ['azurerm', 'azapi']})
if (missingFor(3).includes('azapi')) throw new Error('No mirror in AZSHIFT_TEST_MIRROR holds azapi.')
await loadParser()

const tally = new Tally(await allowancesByType())
const texts = new Map<string, string>()

/** A service's file grows as its types end. */
function onVerdict(verdict: Verdict): void {
  const {name} = verdict.fixture
  const faults = tally.add(verdict)
  texts.set(name, tally.describe(verdict))
  const service = services.get(name)
  const own = names.filter((other) => services.get(other) === service).flatMap((other) => texts.get(other) ?? [])
  writeFiles(values.out, {
    [`${service}.txt`]: `${own.join('\n')}\n`,
    [`edits/${name}.txt`]: describeGroups(faults).join('\n'),
    [`refused/${name}.txt`]: verdict.refused.map((line) => `${line.replaceAll(/\s+/g, ' ')}\n`).join(''),
  })
  console.log(texts.get(name))
}

const only = values.only === undefined ? undefined : new RegExp(values.only)
await runTwins(
  names.map((name) => readFixture(name)),
  {
    seed: wholeNumber('seed'),
    most: wholeNumber('most'),
    jobs: wholeNumber('jobs') || undefined,
    everywhere: values.everywhere,
    style,
    reruns: values.rerun,
    cache: (['fresh', 'stale'] as const).find((flag) => values[flag]),
    only: only && (({title}) => only.test(title)),
    onCode: ({name}, place, code) => writeFiles(values.out, {[`code/${name}.${place.replace(', ', '.')}.tf`]: code}),
    onVerdict,
    log: console.error,
  },
)

for (const {matches, reason} of only || style || values.most ? [] : tally.idle()) {
  console.log(`allowed, but never seen: ${matches} ${reason}`)
}
console.log(tally.summary())
console.log(`The code, the edits in each group, and those refused are in ${join(values.out, '{code,edits,refused}')}`)
process.exitCode = tally.failed.length > 0 ? 1 : 0
