import {readdirSync, readFileSync} from 'node:fs'

import {expect} from 'chai'
import fc from 'fast-check'

import {formatHcl} from '../../src/hcl/format.js'
import {commentsIn} from '../../src/hcl/tokens.js'
import {fixture} from '../support/index.js'
import {converting, ROOT} from './snippets.js'

describe('converting any fixture', () => {
  it('is idempotent, keeps every comment and line end, and is laid out', async function () {
    this.timeout(120_000)
    const names = readdirSync(fixture('catalog'))
      .filter((name) => name.endsWith('.tf'))
      .sort()
    const options = fc.record({secrets: fc.boolean(), guards: fc.boolean(), keepInputs: fc.boolean()})

    const holds = async (name, given, lineEnd, isRoot) => {
      let count = 0
      const code = readFileSync(fixture(`catalog/${name}`), 'utf8').replaceAll(
        /^( +\w+ += [^\n<#]*[\w"])$/gm,
        (line) => `${line} # note ${count++}`,
      )
      const head = (isRoot ? ROOT : ROOT.replace(/^provider[^]*?\n\n/, '')).replace('"this"', '"oracle"')
      const before = formatHcl(`${head}\n${code}`).replaceAll('\n', lineEnd)
      const after = (await converting({'main.tf': before}, given)).files['main.tf']

      expect(commentsIn(after)).to.include.members(commentsIn(before))
      expect(formatHcl(after)).to.equal(after)
      expect(after.split(lineEnd).join('')).not.to.match(/[\r\n]/)
    }
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...names), options, fc.constantFrom('\n', '\r\n'), fc.boolean(), holds),
      {seed: 14, numRuns: 60, endOnFailure: true},
    )
  })
})
