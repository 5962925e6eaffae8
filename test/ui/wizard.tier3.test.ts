import {expect} from 'chai'

import {estateOf} from '../batch/estate.js'
import {commitAll, git, useBareGitConfig} from '../edits/git.js'
import {describeTier, fixture, withSandbox} from '../support/index.js'
import {KEYS, Terminal, withTerminal} from './terminal.js'

const {enter, down, tab, ctrlC} = KEYS

describeTier(3, 'the wizard', () => {
  useBareGitConfig()

  it('takes a bare azshift to a committed branch and its report, on Enter alone', () =>
    withSandbox({from: fixture('migrate/registry-module')}, (box) => {
      commitAll(box.root)
      return withTerminal(new Terminal(box, [], {PAGER: 'cat > ../paged'}), async (terminal) => {
        await terminal.answer('Give up that safeguard', enter)
        await terminal.answer('What should go to azapi?', enter)
        await terminal.answersForDiff('y')
        expect(terminal.text).to.match(/Verdict: safe to merge[^]*Left for later:[^]*Read the diff/)
        await terminal.answer('What should become of the edits?', enter)
        await terminal.answer('Branch name:', enter)
        await terminal.answer('Write a report', enter)
        await terminal.sees('Report file:')
        expect(git(box.root, ['status', '--porcelain', '--branch'])).to.equal('## main')
        await terminal.answer('', enter)

        expect(await terminal.exitCode, terminal.text).to.equal(0)
        expect(terminal.text).to.include('azshift migrate --branch azapi-migration --report azshift-report.md')
        expect(box.read('../paged')).to.include('\u001B[32m+resource "azapi_resource"')
        expect(terminal.text).not.to.match(/resource "azapi_resource"|Applying/)
        expect(git(box.root, ['status', '--porcelain', '--branch'])).to.equal(
          '## azapi-migration\n?? azshift-report.md',
        )
        expect(git(box.root, ['show', 'HEAD:azshift.imports.tf'])).to.include('replications/eastus')
        expect(box.read('azshift-report.md')).to.include('Zero diff').and.include('0 to add, 0 to change, 0 to destroy')
        expect(box.arm.writes).to.deep.equal([])
      })
    }))

  it('finds roots and workspaces, searches the blocks, and leaves on Ctrl-C with nothing changed', () =>
    withSandbox({files: estateOf({a: ['default'], b: ['dev', 'prod']}).files}, (box) => {
      const before = box.files()
      return withTerminal(new Terminal(box, [], {NO_COLOR: '1'}), async (terminal) => {
        await terminal.answer('Which root?', down, enter)
        await terminal.answer('Which workspace?', down, enter)
        await terminal.sees('envs/b, workspace prod')
        await terminal.answer('Give up that safeguard', 'y', enter)
        await terminal.answer('What should go to azapi?', down, enter)
        await terminal.answer('4 of 4 marked', 'module.reg')
        await terminal.answer('all 3 found', tab)
        await terminal.answer('1 of 4 marked', ctrlC)

        expect(await terminal.exitCode).to.equal(130)
        expect(terminal.text).to.include('No file was changed')
        // eslint-disable-next-line no-control-regex
        expect(terminal.raw).to.not.match(/\u001B\[3\dm/)
        expect(box.files()).to.deep.equal(before)
      })
    }))
})
