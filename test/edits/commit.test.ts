import {chmodSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {commitEdits} from '../../src/edits/commit.js'
import {writeFiles} from '../support/index.js'
import {commitAll, git, useBareGitConfig} from './git.js'
import {layOut, snapshot, useFolders} from './tree.js'

const OPTIONS = {branch: 'to/azapi', message: 'Move to azapi\n\nWhy.'}

describe('commitEdits', () => {
  const folder = useFolders()
  useBareGitConfig()

  function repository(files = {}) {
    const dir = folder({'staged.txt': 'a', 'dirty.txt': 'a', ...files})
    const laidOut = layOut(dir)
    commitAll(dir)
    return {dir, ...laidOut}
  }

  it('commits its own edits only, and leaves the rest staged, changed or untracked', async () => {
    const {dir, root, edits} = repository()
    writeFiles(dir, {'staged.txt': 'b', 'dirty.txt': 'b', 'root/terraform.tfstate': 'secret'})
    git(dir, ['add', 'staged.txt'])
    const main = git(dir, ['rev-parse', 'main'])

    const commit = await commitEdits(root, edits, OPTIONS)
    expect(git(dir, ['log', '-1', '--format=%H %P %D %s'])).to.equal(
      `${commit?.id} ${main} HEAD -> to/azapi Move to azapi`,
    )
    expect(git(dir, ['diff', '--name-status', 'main', 'HEAD']).split('\n')).to.deep.equal([
      'A\troot/docs/new/UPGRADE.md',
      'D\troot/gone.tf',
      'M\troot/main.tf',
      'M\tshared/real.tf',
    ])
    expect(git(dir, ['status', '--short'])).to.equal(' M dirty.txt\nM  staged.txt\n?? root/terraform.tfstate')
    expect(git(dir, ['rev-parse', '--abbrev-ref', '@{-1}'])).to.equal('main')
  })

  it("follows the repository's line ends and modes, on a detached HEAD, with odd names", async () => {
    const dir = folder({'.gitattributes': '*.tf text eol=crlf\n', 'é *.tf': 'a\r\n'})
    chmodSync(join(dir, 'é *.tf'), 0o755)
    commitAll(dir)
    git(dir, ['switch', '--detach'])
    await commitEdits(dir, [{path: join(dir, 'é *.tf'), before: 'a\r\n', after: 'a\r\nb\r\n'}], OPTIONS)
    expect(git(dir, ['show', 'to/azapi:é *.tf'])).to.equal('a\nb')
    expect(git(dir, ['status', '--short'])).to.equal('')
  })

  it('makes no branch when there is nothing to write', async () => {
    const {dir, root} = repository()
    expect(await commitEdits(root, [], OPTIONS)).to.equal(undefined)
    expect(git(dir, ['branch', '--format=%(refname:short)'])).to.equal('main')
  })

  const commitOther = (dir: string) => {
    writeFiles(dir, {'root/gone.tf': 'other\n'})
    git(dir, ['commit', '-am', 'Other'])
    writeFiles(dir, {'root/gone.tf': 'gone\n'})
  }
  const refusals: Record<string, [code: string, prepare: (dir: string) => unknown, branch?: string]> = {
    'the branch exists': ['branch-exists', (dir) => git(dir, ['branch', 'to/azapi'])],
    'another branch is in the way of the name': ['git-failed', (dir) => git(dir, ['branch', 'to'])],
    'the name is no branch name': ['invalid-branch', () => {}, '--force'],
    'an edited file has changes': ['uncommitted-changes', commitOther],
    'an edited file has staged changes': ['uncommitted-changes', (dir) => (commitOther(dir), git(dir, ['add', '.']))],
    'an edited file has changes that git was told to overlook': [
      'uncommitted-changes',
      (dir) => (commitOther(dir), git(dir, ['update-index', '--assume-unchanged', 'root/gone.tf'])),
    ],
    'an edited file was never committed': [
      'uncommitted-changes',
      (dir) => (git(dir, ['rm', '--cached', 'root/main.tf']), git(dir, ['commit', '-m', 'Untrack'])),
    ],
    'an edited file is in a repository of its own': ['outside-repository', (dir) => git(dir, ['init', 'shared'])],
    'a merge is under way': [
      'git-busy',
      (dir) => writeFiles(dir, {'.git/MERGE_HEAD': git(dir, ['rev-parse', 'HEAD'])}),
    ],
    'git has no identity': ['no-identity', (dir) => git(dir, ['config', 'user.name', ''])],
  }
  for (const [name, [code, prepare, branch = OPTIONS.branch]] of Object.entries(refusals)) {
    it(`refuses before writing if ${name}`, async () => {
      const {dir, root, edits} = repository()
      prepare(dir)
      const all = () => [snapshot(dir), git(dir, ['branch', '-v']), git(dir, ['status', '--short'])]
      const before = all()
      const error = await commitEdits(root, edits, {...OPTIONS, branch}).catch((thrown) => thrown)
      expect(error).to.have.nested.property('diagnostics[0].code', code)
      expect(all()).to.deep.equal(before)
    })
  }

  it('refuses outside a repository', async () => {
    const {root, edits} = layOut(folder())
    expect(await commitEdits(root, edits, OPTIONS).catch((error) => error.message)).to.include(
      'not in a git repository',
    )
  })
})
