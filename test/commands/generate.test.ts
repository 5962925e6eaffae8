import {expect} from 'chai'

import {expectGolden, fixture, withSandbox} from '../support/index.js'

const golden = (name: string) => fixture('generate', 'upgrade', 'expected', name)
const HANDWRITTEN = {from: fixture('generate', 'handwritten', 'after')}

describe('azshift generate', () => {
  it('writes the blocks of a module upgrade, asks about what it dropped, and exits 4', () =>
    withSandbox({from: fixture('generate', 'upgrade', 'after')}, async (sandbox) => {
      const {exitCode, stdout} = await sandbox.azshift(['generate', '--offline'])
      expect(exitCode).to.equal(4)
      expectGolden(stdout, golden('report.txt'))
      expectGolden(sandbox.read('azshift.moved.tf'), golden('azshift.moved.tf'))
      // Each recording draws a new GUID.
      const imports = sandbox.read('azshift.imports.tf').replace(/id = "[\da-f-]{36}"/, 'id = "GUID"')
      expectGolden(imports, golden('azshift.imports.tf'))
    }))

  it('prints only the patch in a dry run', () =>
    withSandbox(HANDWRITTEN, async (sandbox) => {
      const before = sandbox.files()
      const {exitCode, stdout, stderr} = await sandbox.azshift(['generate', '--offline', '--dry-run'])
      expect(exitCode).to.equal(0)
      expect(stdout).to.match(/^diff --git/)
      expect(stderr).to.include('Would write azshift.moved.tf')
      expect(sandbox.files()).to.deep.equal(before)
    }))

  it('takes from a saved plan the keys and names that the code does not give', () =>
    withSandbox(HANDWRITTEN, async (sandbox) => {
      const unknown = sandbox.read('main.tf').replaceAll('toset(["hub", "spoke"])', 'toset(yamldecode("[hub, spoke]"))')
      sandbox.write({'main.tf': unknown})
      const plan = fixture('generate', 'handwritten', 'plan-without-blocks.json')
      const result = JSON.parse((await sandbox.azshift(['generate', '--plan', plan, '--json'])).stdout)
      expect(result).to.deep.include({outcome: 'done', diagnostics: [], blocks: {moved: 4, removed: 1, import: 0}})
    }))
})
