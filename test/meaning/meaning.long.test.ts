import {expect} from 'chai'

import {loadParser} from '../../src/hcl/parse.js'
import {fixtureNames, readFixture} from '../oracle/fixture.js'
import {describeTier} from '../support/index.js'
import {describeVerdict, judgeAsLocals, judgeWithAzapi, type Trial, trialsOf, type Verdict} from './trial.js'
import {variantOf} from './variant.js'

const SEEDS = process.env.AZSHIFT_SEEDS?.split(',') ?? ['1']
const TYPES = process.env.AZSHIFT_TYPES?.split(',') ?? fixtureNames()

/** Terraform's time grows faster than its graph, so a root holds only so many variants. */
const VARIANTS_IN_A_ROOT = 40

let tried: Promise<Trial[][]> | undefined

async function tryAll(): Promise<Trial[][]> {
  await loadParser()
  const variants = SEEDS.flatMap((seed) => TYPES.map((type) => variantOf(readFixture(type), seed)))
  const batches = []
  while (variants.length > 0) batches.push(await trialsOf(variants.splice(0, VARIANTS_IN_A_ROOT)))
  return batches
}

async function expectNoFault(judge: (trials: readonly Trial[]) => Promise<Verdict[]>): Promise<void> {
  const verdicts = []
  for (const batch of await (tried ??= tryAll())) verdicts.push(...(await judge(batch)))
  const valid = verdicts.filter(({trial}) => !(trial.before instanceof Error))
  const agreed = verdicts.reduce((sum, verdict) => sum + verdict.agreed, 0)
  console.log(`    azurerm took ${valid.length} of ${verdicts.length} variants, and ${agreed} values agreed`)

  const faulty = verdicts.filter(({faults}) => faults.length > 0)
  if (faulty.length > 0) expect.fail(`${faulty.length} variants differ.\n\n${faulty.map(describeVerdict).join('\n\n')}`)
  expect(valid.length, 'valid variants').to.be.above(verdicts.length * 0.7)
  expect(agreed, 'values that were compared').to.be.above(valid.length * 2)
}

describeTier(2, 'code in any form, once converted', function () {
  this.timeout('60m')
  it('is valid, has the same outputs, and sends the same', () => expectNoFault(judgeAsLocals))
})

describeTier(3, 'code in any form, once converted', function () {
  this.timeout('60m')
  it('is valid for azapi, and has the same outputs', () => expectNoFault(judgeWithAzapi))
})
