import {expect} from 'chai'
import {execa} from 'execa'

import {findProvider} from '../../scripts/tools/find.js'
import {RELEASES} from '../../src/catalog/majors.js'
import {describeTier, PROJECT} from '../support/index.js'
import {skippedSuites} from '../support/tiers.js'

// A process has one azurerm, so each release gets a run of the oracle's script.
for (const release of Object.values(RELEASES)) {
  const title = `the catalogue, against azurerm ${release}`
  if (!findProvider('azurerm', release)) {
    skippedSuites.set(`AZSHIFT_TEST_MIRROR names no mirror that holds azurerm ${release}`, [title])
    describe.skip(title, () => it('passes the oracle'))
    continue
  }
  describeTier(2, title, () => {
    async function expectSuccess(command, args) {
      const env = {AZSHIFT_TEST_AZURERM: release}
      const {exitCode, all} = await execa(command, args, {
        cwd: PROJECT,
        env,
        preferLocal: true,
        all: true,
        reject: false,
      })
      expect(exitCode, all.replaceAll(/^ok .*\n/gm, '')).to.equal(0)
    }

    it('has the recorded schema', () => expectSuccess('mocha', ['test/oracle/schema.tier2.test.ts']))
    it('passes the oracle', () => expectSuccess('tsx', ['scripts/oracle.ts'])).timeout('90m')
  })
}
