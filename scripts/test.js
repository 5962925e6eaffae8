// npm test [-- MOCHA OPTIONS]: every suite but the long ones. With --long, the long ones only.
import {readdirSync} from 'node:fs'
import {availableParallelism} from 'node:os'

import {prepare, run} from './prepare.js'
import {BINARIES, findBinary, findProvider, PROVIDERS} from './tools/find.js'

const [binaries, providers] = [Object.keys(BINARIES), Object.keys(PROVIDERS)]

/** The highest tier first, so that the quick suites fill the gaps at the end. */
function suiteFiles(long) {
  const tierOf = (file) => Number(/\.tier(\d)\./.exec(file)?.[1] ?? 1)
  return readdirSync(new URL('../test', import.meta.url), {recursive: true})
    .filter((file) => file.endsWith('.test.ts') && file.endsWith('.long.test.ts') === long)
    .sort((a, b) => tierOf(b) - tierOf(a) || a.localeCompare(b))
    .map((file) => `test/${file}`)
}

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
const files = suiteFiles(process.argv.includes('--long'))
// One job more than there are cores, because the providers spend much of their time waiting.
const jobs = ['--parallel', '--jobs', String(Math.min(availableParallelism() + 1, 8))]
run(process.execPath, ['node_modules/mocha/bin/mocha.js', ...files, ...jobs, ...options], {
  env: {AZSHIFT_TEST_BUILT: '1'},
})
