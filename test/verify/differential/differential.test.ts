import {readFileSync} from 'node:fs'

import {expect} from 'chai'

import {fixture} from '../../support/index.js'
import {verdictOn} from '../recorded-plans.js'
import {disagreements, tally} from './disagreements.js'

describe('verify, against recorded applies of random cases', () => {
  let observations, verdict
  before(async () => {
    observations = JSON.parse(readFileSync(fixture('verify/differential/observations.json'), 'utf8'))
    verdict = await verdictOn(fixture('verify/differential'))
  })

  it('agrees with the store on every case', () => {
    expect(disagreements(observations, verdict).join('\n\n')).to.equal('')
  })

  it('meets every grade and every latent finding', () => {
    const grades = ['clean or state-only', 'rewrite', 'change', 'destructive']
    expect(tally(observations)).to.include.keys(...grades, 'later: latent-loss', 'later: latent-replacement')
  })

  const regraded = (from, to) => verdict.resources.map((each) => (each.grade === from ? {...each, grade: to} : each))
  const spoilt = {
    'calls a change a rewrite': () => ({resources: regraded('change', 'rewrite')}),
    'calls a rewrite a change': () => ({resources: regraded('rewrite', 'change')}),
    'calls a rewrite clean': () => ({resources: regraded('rewrite', 'clean')}),
    'has no findings': () => ({findings: []}),
    'has a finding for everything': () => ({
      findings: verdict.resources.map((each) => ({...each, code: 'latent-loss'})),
    }),
  }
  for (const [fault, spoil] of Object.entries(spoilt)) {
    it(`would catch a verdict that ${fault}`, () => {
      expect(disagreements(observations, {...verdict, ...spoil()})).not.to.have.length(0)
    })
  }
})
