import {join} from 'node:path'
import {pathToFileURL} from 'node:url'

import {expect} from 'chai'

import {block, ROOT} from '../convert/snippets.js'
import {commitAll, git, useBareGitConfig} from '../edits/git.js'
import {PROJECT, withSandbox} from '../support/index.js'

const files = {'main.tf': ROOT + block('user_assigned_identity', 'app')}
const env = {NODE_OPTIONS: `--import=${pathToFileURL(join(PROJECT, 'test/edits/interrupting.js')).href}`}

describe('Ctrl-C during a write', () => {
  useBareGitConfig()

  it('says which files were written and committed, and still ends by the signal', () =>
    withSandbox({files}, async (box) => {
      commitAll(box.root)
      git(box.root, ['config', 'user.name', 'Test'])
      git(box.root, ['config', 'user.email', 'test@example.com'])
      const {exitCode, stderr} = await box.azshift(['convert', '--branch', 'azapi'], {env})
      expect(exitCode).to.equal(undefined)
      expect(box.read('main.tf')).to.include('azapi_resource')
      expect(stderr).to.match(/Stopped[^]*Wrote main\.tf\n.*Committed \w{7} on the new branch azapi/)
    }))
})
