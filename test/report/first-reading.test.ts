import {spawnSync} from 'node:child_process'
import {readdirSync, readFileSync, statSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'
import {marked} from 'marked'

import {batchMarkdown} from '../../src/report/batch/markdown.js'
import {migrateText, migrationMarkdown, migrationSummary} from '../../src/report/migrate.js'
import {talliesOf} from '../../src/report/tally.js'
import {PLAIN} from '../../src/report/terminal.js'
import {page} from '../../src/ui/pager.js'
import {Judgement} from '../../src/verify/judge.js'
import {withFolder} from '../support/scratch.js'
import {entry, planOf} from '../verify/plan-builder.js'

const place = {file: 'main.tf', line: 1}
const clean = (address, more = {}) => ({address, grade: 'clean', action: 'no-op', writes: [], causes: [], ...more})

const MOVES = [
  clean('azapi_resource.subnet["a"]', {previousAddress: 'azurerm_subnet.this["a"]'}),
  clean('azapi_resource.subnet["b"]', {previousAddress: 'azurerm_subnet.this["b"]'}),
  clean('azapi_resource.replica', {imported: true}),
  clean('azurerm_subnet_route_table_association.a', {action: 'forget', newOwner: 'azapi_resource.subnet["a"]'}),
  clean('azurerm_lb.this'),
  clean('random_id.this'),
]

/** A migration that passes, but for what is given. */
function migrationWith({verify = {}, generate = {}, ...rest} = {}) {
  const guards = ['It replaced.', 'It retried.'].map((message) => ({address: 'azapi_resource.subnet', message}))
  return {
    outcome: 'done',
    delivery: 'written',
    edits: [],
    diagnostics: [],
    convert: {
      converted: ['azurerm_subnet.this', 'azurerm_subnet_route_table_association.a'].map((address) => ({address})),
      stayed: [{address: 'azurerm_lb.this', reason: 'It holds a secret.', place}],
      dataSources: {converted: [], stayed: []},
      guards,
      interfaces: [],
      azurerm: [],
    },
    generate: {replaced: [], doubtful: [], dropped: [], ...generate},
    verify: {
      ...new Judgement({plan: planOf([])}).verdict(),
      resources: MOVES,
      counts: {add: 0, change: 0, destroy: 0, move: 2, import: 1, forget: 1},
      remaining: 1,
      proof: {product: 'Terraform', version: '1.15.5', providers: {}, workspace: 'prod'},
      ...verify,
    },
    ...rest,
  }
}

const tokensOf = (markdown, type) => marked.lexer(markdown).filter((token) => token.type === type)

describe('a migration, to someone who reads it for the first time', () => {
  it('has counts that add up, wherever they are shown', () => {
    const migration = migrationWith()
    for (const text of [migrationSummary(migration, PLAIN), migrateText(migration, PLAIN)]) {
      expect(text).to.include('In the code, 3 azurerm blocks:\n  2  converted to azapi\n  1  left on azurerm\n')
      expect(text).to.match(
        /In the state, 4 azurerm instances \(a block .*\n {2}2 {2}moved.*\n {2}1 {2}taken.*\n {2}1 {2}left/,
      )
      expect(text).to.include('also imports 1 resource').and.include('1 new block lacks')
    }
    expect(migrationMarkdown(migration)).to.include('1 new block lacks').and.include('lack for now (1)')
  })

  it('counts each azurerm instance once, whatever the plan does to it', () => {
    const plan = planOf([
      entry('azurerm_subnet.renamed', 'no-op', {previous_address: 'azurerm_subnet.old'}),
      entry('azurerm_subnet.doomed', 'delete'),
      entry('azurerm_subnet.abandoned', 'forget', {before: {id: 'x'}}),
      entry('azurerm_subnet.new', 'create'),
    ])
    const [{title, parts}] = talliesOf(new Judgement({plan}).verdict())
    expect(title).to.equal('In the state, 3 azurerm instances')
    expect(parts.map((part) => part.join(' '))).to.deep.equal([
      '1 taken out of the state, and left in Azure unmanaged',
      '1 destroyed',
      '1 left on azurerm',
    ])
  })

  it('opens on the verdict, fits a small screen, and has none of our words', () => {
    const lines = migrationSummary(migrationWith(), PLAIN).split('\n')
    expect(lines[0]).to.equal('Verdict: safe to merge')
    expect(lines).to.have.length.at.most(24)
    expect(lines.filter((line) => line.length > 80 || /\b(split|fold|guard|forg[eo]t)/i.test(line))).to.deep.equal([])
  })

  const dropped = {
    address: 'azurerm_lb.old',
    fate: 'destroyed',
    reason: 'It is gone.',
    candidates: [],
    choices: ['keep'],
  }
  const rewritten = clean('azapi_resource.a', {grade: 'rewrite', action: 'update'})
  const titles = [
    ['nothing qualifies the plan', {}, 'safe to merge'],
    ['there is a warning', {diagnostics: [{severity: 'warning', message: 'Other states.'}]}, 'review before you merge'],
    ['a check did not run', {verify: {notChecked: [{message: 'A.', subjects: []}]}}, 'review before you merge'],
    ['a write is allowed', {verify: {allow: 'rewrite', resources: [rewritten]}}, 'review before you merge'],
    ['drift will be applied', {verify: {drift: ['output.a']}}, 'review before you merge'],
    ['a decision is open', {outcome: 'needs-decision', generate: {dropped: [dropped]}}, 'do not merge yet'],
    ['the plan fails', {outcome: 'unsafe', verify: {passed: false, resources: [rewritten]}}, 'do not merge'],
  ]
  for (const [name, change, title] of titles) {
    it(`says "${title}" and what is left, and leaves no cell empty, when ${name}`, () => {
      const markdown = migrationMarkdown(migrationWith(change))
      expect(markdown.split('\n')[0]).to.equal(`## azurerm to azapi: ${title}`)
      expect(markdown.split('###')[0]).to.match(/Left for later:[^]*1 block stays[^]*azshift finish/)
      const cells = tokensOf(markdown, 'table').flatMap(({rows}) => rows.flat())
      expect(cells.map(({text}) => text)).to.not.include('')
    })
  }

  it('lists an open decision in the report, with its answers', () => {
    const markdown = migrationMarkdown(migrationWith({outcome: 'needs-decision', generate: {dropped: [dropped]}}))
    expect(markdown).to.match(/`azurerm_lb.old` \| It would be destroyed.*keep \(declare it/)
  })

  it('has steps that leave no state and no plan in the working folder', () =>
    withFolder({'code/main.tf': '', 'home/.keep': ''}, async (dir) => {
      const steps = tokensOf(migrationMarkdown(migrationWith()), 'code').map(({text}) => text)
      const standIn =
        'terraform() { echo "$*" >> ../calls; case "$2" in pull) echo state;; -out=*) : > "${2#-out=}";; esac; }'
      const env = {PATH: process.env.PATH, HOME: join(dir, 'home')}
      expect(spawnSync('sh', ['-ec', [standIn, ...steps].join('\n')], {cwd: join(dir, 'code'), env}).status).to.equal(0)

      expect(readdirSync(join(dir, 'code'))).to.deep.equal(['main.tf'])
      const backups = join(dir, 'home/azshift-backups')
      const backup = join(backups, readdirSync(backups)[0])
      expect(readdirSync(backup)).to.have.members(['before.tfstate', 'tfplan'])
      expect(statSync(backup).mode & 0o777).to.equal(0o700)
      expect(readFileSync(join(dir, 'calls'), 'utf8'))
        .to.include('workspace select prod\nstate pull')
        .and.include(`state push -force ${backup}/before.tfstate`)
    }))
})

describe("a batch's report", () => {
  function reportOf(step, state) {
    const workspaces = [{workspace: 'default', outcome: 'done', summary: '', diagnostics: [], ...state}]
    const roots = [{root: 'a', outcome: 'done', checked: true, edited: [], workspaces, diagnostics: []}]
    return batchMarkdown({outcome: 'done', step, roots, diagnostics: []})
  }

  it('calls a change safe only if a plan shows it', () => {
    expect(reportOf('migrate', {grade: 'clean'})).to.match(/^## .*: safe to merge\n/)
    expect(reportOf('migrate', {grade: 'rewrite'})).to.match(/^## .*: review before you merge\n/)
    expect(reportOf('convert', {})).to.match(/^## .*not proved by a plan\n/)
  })

  it('explains the words of its table before it', () => {
    expect(reportOf('migrate', {grade: 'rewrite'})).to.match(/rewrite: the plan writes to Azure[^]*### Roots/)
    expect(reportOf('scan', {summary: '2 fold'})).to.match(/fold: can become a property[^]*### Roots/)
  })
})

describe('the pager', () => {
  async function printedBy(work) {
    const {write} = process.stderr
    let printed = ''
    process.stderr.write = (text) => Boolean((printed += text))
    await work().finally(() => (process.stderr.write = write))
    return printed
  }

  it('is the one that PAGER names, and may be left before the end', () =>
    withFolder({}, async (dir) => {
      const env = {...process.env, PAGER: `head -1 > '${dir}/seen'`}
      expect(await printedBy(() => page('line\n'.repeat(100_000), env))).to.equal('')
      expect(readFileSync(join(dir, 'seen'), 'utf8')).to.equal('line\n')
    }))

  for (const [name, env] of Object.entries({fails: {PAGER: 'exit 1'}, 'is not there': {PAGER: '', PATH: '/none'}})) {
    it(`gives way to plain printing if it ${name}`, async () => {
      expect(await printedBy(() => page('text', env))).to.equal('text\n')
    })
  }
})
