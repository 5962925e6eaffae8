import {expect} from 'chai'

import {batchJunit} from '../../src/report/batch/junit.js'
import {batchMarkdown} from '../../src/report/batch/markdown.js'
import {MAX_REPORT_BYTES} from '../../src/report/pull-request.js'
import {mergeReports} from '../../src/workflows/batch/merge.js'
import type {BatchResult, RootResult} from '../../src/workflows/batch/result.js'
import {estateOf} from '../batch/estate.js'
import {withSandbox} from '../support/index.js'

const files = {...estateOf({a: ['dev', 'prod'], b: ['default']}).files, 'envs/b/terraform.tfstate': '{'}

function resultOf(roots: readonly Partial<RootResult>[], rest: Partial<BatchResult> = {}): BatchResult {
  const workspaces = [{workspace: 'default', outcome: 'done', summary: 'clean', diagnostics: []}] as const
  const done = {
    root: 'r',
    outcome: 'done',
    checked: true,
    resumed: false,
    edited: [],
    workspaces,
    diagnostics: [],
  } as const
  return {
    version: 1,
    outcome: 'done',
    step: 'migrate',
    selection: 'x',
    roots: roots.map((root) => ({...done, ...root})),
    diagnostics: [],
    ...rest,
  }
}

describe('azshift batch', () => {
  it("runs a matrix's shards, and merges their reports", () =>
    withSandbox({files}, async (box) => {
      const {stdout: matrix} = await box.azshift(['batch', '--step', 'scan', '--matrix', 'github', '--shards', '5'])
      const jobs: {name: string; shard: string}[] = JSON.parse(matrix).include
      const runs = jobs.map(({name, shard}) =>
        box.azshift(['batch', '--step', 'scan', '--shard', shard, '--json-report', name]),
      )
      expect((await Promise.all(runs)).map(({exitCode}) => exitCode)).to.deep.equal([0, 1])

      const merged = await box.azshift([
        'batch',
        '--merge',
        'shard_2',
        'shard_1',
        '--report',
        'r.md',
        '--junit',
        'r.xml',
      ])
      expect(merged.exitCode).to.equal(1)
      expect(merged.stdout).to.match(/envs\/a \(prod\) +done +4 move, 1 split\nenvs\/b +failed/)
      expect(box.read('r.md')).to.include('2 roots: 1 done, 1 failed.')
      expect(box.read('r.xml')).to.include('tests="3" failures="0" errors="1"')
    }))

  it('refuses a shard that is out of range', () =>
    withSandbox({files}, async (box) => {
      const {exitCode, stderr} = await box.azshift(['batch', '--shard', '3/2'])
      expect(exitCode).to.equal(2)
      expect(stderr).to.include('I from 1 to N')
    }))
})

describe('merging reports', () => {
  const shard = (index: number, rest = {}) => JSON.stringify(resultOf([{}], {shard: {index, count: 2}, ...rest}))
  const merge = (...texts: string[]) =>
    withSandbox({files: Object.fromEntries(texts.entries())}, (box) =>
      mergeReports(texts.map((_, at) => box.path(`${at}`))),
    )

  it('fails when a shard is missing, though the rest are done', async () => {
    const result = await merge(shard(2))
    expect(result.outcome).to.equal('failed')
    expect(batchJunit(result)).to.include('errors="1"').and.include('Shard 1/2 has no report')
  })

  const refused = {
    'a shard twice': [shard(1), /given twice/],
    'other roots': [shard(2, {selection: 'y'}), /another step, list of roots/],
    'another version': [shard(2, {version: 2}), /not a batch report of version 1/],
  } as const
  for (const [name, [text, message]] of Object.entries(refused)) {
    it(`refuses ${name}`, async () => expect(await merge(shard(1), text).catch(String)).to.match(message))
  }
})

describe("a batch's reports", () => {
  const failed = {
    outcome: 'failed',
    workspaces: [],
    diagnostics: [{severity: 'error', code: 'x', message: '<b> | \u0000 &'}],
  } as const

  it('escape what they quote', () => {
    const result = resultOf([{...failed, root: '"a"|b'}])
    expect(batchJunit(result)).to.include('name="&#34;a&#34;|b"').and.not.include('<b>').and.not.include('\u0000')
    expect(batchMarkdown(result)).to.include('\\<b\\> \\|').and.not.include('"a"|b')
  })

  it('fit a pull request at 5,000 roots, with the one failure kept', () => {
    const roots = Array.from({length: 5000}, (_, at) => ({root: `environments/production/root-${at}`}))
    const markdown = batchMarkdown(resultOf([...roots, {...failed, root: 'zzz'}]))
    expect(Buffer.byteLength(markdown)).to.be.at.most(MAX_REPORT_BYTES)
    expect(markdown).to.include('`zzz`').and.include('left out for length')
  })
})
