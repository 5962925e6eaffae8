import {readdirSync} from 'node:fs'

import {expect} from 'chai'

import {diagnose} from '../../src/model/run/diagnose.js'

function diagnosisOf(work) {
  try {
    return work()
  } catch (error) {
    return diagnose(error)[0]
  }
}

describe('an error that no step expected', () => {
  it('has its path and a cure if a system call failed', () => {
    const file = '/no/such/folder'
    expect(diagnosisOf(() => readdirSync(file))).to.deep.include({code: 'file-access', place: {file}})
  })

  it('is otherwise owned up to', () => {
    expect(diagnosisOf(() => JSON.parse('{'))).to.include({code: 'internal'})
  })
})
