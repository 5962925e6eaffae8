// npm test [-- MOCHA OPTIONS]: every suite but the long ones. With --long, the long ones only.
import {availableParallelism} from 'node:os'
import {prepare, run} from './prepare.js'
import {BINARIES, findBinary, findProvider, PROVIDERS} from './tools/find.js'

const LONG = 'test/**/*.long.test.ts'
const [binaries, providers] = [Object.keys(BINARIES), Object.keys(PROVIDERS)]

function reportSkippedTiers() {
  const missing = [...binaries.filter((name) => !findBinary(name)), ...providers.filter((name) => !findProvider(name))]
  if (missing.length === 0) return
  const tiers = missing.some((name) => name !== 'azapi') ? 'Tiers 2 and 3 were' : 'Tier 3 was'
  console.error(`!! ${tiers} NOT RUN, for want of ${missing.join(', ')}.`)
  console.error('!! Name a provider mirror in AZSHIFT_TEST_MIRROR, or set AZSHIFT_TEST_REGISTRY=1')
  console.error('!! to let `terraform init` install providers. See docs/testing.md.')
}

prepare({binaries, providers})
process.once('exit', reportSkippedTiers)

const options = process.argv.slice(2).filter((option) => option !== '--long')
// The suites that start Terraform go first, so that the quick ones fill the gaps at the end.
const short = ['test/**/*.tier3.test.ts', 'test/**/*.tier2.test.ts', 'test/**/*.test.ts', '--ignore', LONG]
const files = process.argv.includes('--long') ? [LONG] : short
// One job more than there are cores, because the providers spend much of their time waiting.
const jobs = ['--parallel', '--jobs', String(Math.min(availableParallelism() + 1, 8))]
run(process.execPath, ['node_modules/mocha/bin/mocha.js', ...files, ...jobs, ...options], {
  env: {AZSHIFT_TEST_BUILT: '1'},
})
