import {readFileSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'
import {globSync} from 'tinyglobby'

import {groupBy} from '../../src/model/collections/multimap.js'
import {PROJECT} from '../support/paths.js'

describe('the names of the source', () => {
  it('give each exported type one meaning', () => {
    const declared = globSync('src/**/*.ts', {cwd: PROJECT}).flatMap((file) =>
      [...readFileSync(join(PROJECT, file), 'utf8').matchAll(/^export (?:class|interface|type) (\w+)/gm)].map(
        ([, name]) => ({name, file}),
      ),
    )
    expect(declared).not.to.have.length(0)
    expect([...groupBy(declared, ({name}) => name).values()].filter((twins) => twins.length > 1)).to.deep.equal([])
  })
})
