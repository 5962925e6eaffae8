import {readFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {PROJECT} from '../support/paths.js'

const read = (file: string): string => readFileSync(join(PROJECT, file), 'utf8')

describe('the version', () => {
  it("is that of the changelog's first heading, also in the lock file", () => {
    const released = /^## (.*)$/m.exec(read('CHANGELOG.md'))?.[1]
    const lock = JSON.parse(read('package-lock.json'))
    expect(JSON.parse(read('package.json')).version).to.equal(released)
    expect([lock.version, lock.packages[''].version]).to.deep.equal([released, released])
  })
})
