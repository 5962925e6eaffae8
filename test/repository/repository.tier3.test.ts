import {expect} from 'chai'

import {describeTier, type Sandbox, succeeded, withSandbox} from '../support/index.js'
import {REPOSITORY} from './sample.js'

const TESTS = ['-no-color', '-test-directory=tests/unit']

async function tested(sandbox: Sandbox): Promise<string> {
  succeeded(await sandbox.terraform(['init', ...TESTS]))
  const {stdout, stderr} = await sandbox.terraform(['test', ...TESTS])
  return stdout + stderr
}

describeTier(3, "a module's repository", () => {
  for (const style of ['plain', 'avm']) {
    it(`is valid in the ${style} style, and its tests pass until the module is spoilt`, () =>
      withSandbox({files: REPOSITORY}, async (sandbox) => {
        expect(await tested(sandbox)).to.include('5 passed, 0 failed')
        succeeded(await sandbox.azshift(['convert', '--style', style]))
        succeeded(await sandbox.terraform(['fmt', '-check', '-recursive']))
        const example = {cwd: sandbox.path('examples/default')}
        await sandbox.init(example)
        succeeded(await sandbox.terraform(['validate'], example))
        expect(await tested(sandbox))
          .to.include('5 passed, 0 failed')
          .and.not.include('Warning')

        // Each edit leaves the inputs right, and only what is sent wrong.
        const spoilt = (file) =>
          sandbox
            .read(file)
            .replace(/(idleTimeoutInMinutes += ).*/, '$15')
            .replace('var.prefix_ids', '{}')
        const files = style === 'avm' ? ['main.tf', 'locals.tf'] : ['main.tf']
        sandbox.write(Object.fromEntries(files.map((file) => [file, spoilt(file)])))
        expect(await tested(sandbox))
          .to.include('It idles for 5 minutes.')
          .and.include('"prefixes"... fail')
        expect(sandbox.arm.requests).to.deep.equal([])
      })).timeout(600_000)
  }
})
