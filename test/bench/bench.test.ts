import {join} from 'node:path'

import {expect} from 'chai'

import {bareState, flatEstate, upgradedEstate} from '../../bench/estates.js'
import {EXCESSES} from '../../bench/excesses.js'
import {figureLine, share, timeRatio} from '../../bench/figures.js'
import {covered, probed} from '../../bench/measure.js'
import {convert, generate, scan} from '../../src/index.js'
import {PAID, withSandbox} from '../support/index.js'
import {withFolder} from '../support/scratch.js'

describe('the benchmark', () => {
  it('makes a flat estate in which every block converts', () =>
    withFolder(flatEstate(45), async (dir) => {
      const {outcome, converted, imports} = await convert({dir, ...PAID})
      expect([outcome, converted.length, imports]).to.deep.equal(['done', 45, 6])
    }))

  it('makes a state of bare ids in which every instance has its route', () =>
    withFolder({state: bareState(48)}, async (dir) => {
      const {counts, diagnostics} = await scan({dir, state: join(dir, 'state')})
      expect([counts, diagnostics]).to.deep.equal([{move: 42, import: 0, split: 0, fold: 6, keep: 0}, []])
    }))

  it('makes an upgraded estate with distinct ids, which needs blocks for each copy', async () =>
    withFolder(await upgradedEstate(48), async (dir) => {
      const {resources, diagnostics} = await scan({dir, state: join(dir, 'terraform.tfstate')})
      expect([resources.length, diagnostics]).to.deep.equal([48, []])
      const {outcome, blocks} = await generate({dir, offline: true})
      expect([outcome, blocks]).to.deep.equal(['done', {moved: 39, removed: 2, import: 6}])
    }))

  for (const {name, code, write} of EXCESSES) {
    it(`makes ${name}, which is refused`, () =>
      withFolder({}, async (dir) => {
        write(dir)
        const refusal = await convert({dir}).catch((error: unknown) => error)
        expect(refusal).to.have.nested.property('diagnostics[0].code', code)
      }))
  }

  it('counts the plans that a process starts', () =>
    withSandbox({}, async (sandbox) => {
      const script = 'for (const word of ["init", "plan", "plan"]) child_process.spawn("echo", [word])'
      expect((await probed(sandbox, ['-e', script])).plans).to.equal(2)
    }))

  it('counts once the time in which several children run', () => {
    const spans = [
      [20, 30],
      [0, 10],
      [5, 12],
      [6, 7],
    ].map(([start, end]) => ({start, end}))
    expect(covered(spans)).to.equal(22)
  })

  const verdicts = [
    ['a ratio at its limit', timeRatio('work', 4, 400, 100), 'met'],
    ['a ratio past its limit', timeRatio('work', 4, 401, 100), 'MISSED'],
    ['a share at its limit', share('work', 50, 50, 100), 'MISSED'],
  ] as const
  for (const [name, figure, verdict] of verdicts) {
    it(`prints ${verdict} for ${name}`, () => expect(figureLine(figure).split(/ +/)).to.include(verdict))
  }
})
