// The twin test on trial: it must pass a conversion that is right, and name each way of spoiling it.
import {expect} from 'chai'

import {loadParser} from '../../src/hcl/parse.js'
import {type Fixture, readFixture} from '../oracle/fixture.js'
import {describeTier} from '../support/index.js'
import {allowancesByType} from './allowed.js'
import {describeFindings} from './report.js'
import {Tally} from './tally.js'
import {runTwins, type Verdict} from './twin.js'

const TYPE = 'nat_gateway'
const DEFAULTED = /coalesce\((var\.\w+\.idle_timeout_in_minutes), 4\)/g
const GUARD = /replace_triggered_by = .*/g

/** What is replaced in the converted code, by what, and what the report must then say. */
const FAULTS: Record<string, [RegExp, string, RegExp]> = {
  'a move that changes a value': [
    /idleTimeoutInMinutes += 10/,
    'idleTimeoutInMinutes = 11',
    /^the move => store .*idleTimeoutInMinutes: azurerm 10, ours 11/m,
  ],
  'an edit that is ignored': [
    /coalesce\(var\.full\.idle_timeout_in_minutes, 4\)/,
    '10',
    /^change full.idle_timeout_in_minutes.* => store .*idleTimeoutInMinutes: azurerm \d+, ours 10/m,
  ],
  'drift that goes unseen': [
    /idleTimeoutInMinutes += (4$|coalesce\(var\.minimal.*)/gm,
    '',
    /^drift .*minimal properties.idleTimeoutInMinutes.* => action on .*: azurerm update, ours nothing {2}/m,
  ],
  'a lost replacement': [GUARD, '', /zones.* => action on .*: azurerm replace, ours update/],
  'a replacement that azurerm would not make': [
    /^resource "terraform_data" "nat_gateway_full\w+" \{/m,
    '$&\ntriggers_replace = try(jsonencode(var.full.tags), null)',
    /full.tags.* => action on .*: azurerm update, ours replace/,
  ],
  'a plan that never empties': [
    /idleTimeoutInMinutes += 10/,
    'idleTimeoutInMinutes = timestamp() == "" ? 4 : 10',
    /second plan: azapi_resource.nat_gateway_full/,
  ],
  'an edit that fails': [
    DEFAULTED,
    'tolist([$&])[$& == 4 || $& == 10 ? 0 : 1]',
    /idle_timeout_in_minutes.* => fails: .*Invalid index/,
  ],
}

async function faultsIn(verdict: Verdict): Promise<string> {
  return describeFindings(new Tally(await allowancesByType()).add(verdict)).join('\n')
}

describeTier(3, 'the twin test', () => {
  let right: Verdict
  let spoiled: Verdict[]

  before(async () => {
    await loadParser()
    ;[right] = await runTwins([readFixture(TYPE)])
    const faults = new Map<Fixture, [RegExp, string, RegExp]>(
      Object.values(FAULTS).map((fault) => [readFixture(TYPE), fault]),
    )
    spoiled = await runTwins([...faults.keys()], {
      style: 'plain',
      only: ({title, applies}) => !applies && /idle_?timeout|full\.(tags|zones)/i.test(title),
      spoil(code, fixture) {
        const [pattern, wrong] = faults.get(fixture)!
        return code.replace(pattern, wrong)
      },
    })
  })

  it('passes a right conversion, in every stage', async () => {
    expect(await faultsIn(right)).to.equal('')
    expect([...new Set(right.compared.map(({stage}) => stage))]).to.have.members(['moved', 'finished', 'module'])
  })

  for (const [index, [title, [, , report]]] of Object.entries(FAULTS).entries()) {
    it(`names ${title}`, async () => expect(await faultsIn(spoiled[index])).to.match(report))
  }
})
