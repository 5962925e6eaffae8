import {expect} from 'chai'

import type {Change} from '../../src/plan/plan.js'
import {Secrets} from '../../src/plan/secrets.js'
import {Concealment} from '../../src/verify/evidence/concealment.js'

describe('a value under a property named as free-form settings are', () => {
  const change = {after: {type: 'Microsoft.DataProtection/backupVaults@2025-07-01'}} as unknown as Change
  const path = ['body', 'properties', 'securitySettings', 'softDeleteSettings', 'state']

  it('is shown if Azure lists it for that property, and hidden otherwise', () => {
    const concealment = new Concealment(new Secrets(), [change])
    expect(['AlwaysOn', 'hunter2'].map((value) => concealment.value(value, path))).to.deep.equal([
      'AlwaysOn',
      '(sensitive)',
    ])
  })
})
