import {spawnSync} from 'node:child_process'
import {chmodSync} from 'node:fs'
import {join} from 'node:path'

import {expect} from 'chai'

import {PROJECT} from '../support/paths.js'
import {withFolder} from '../support/scratch.js'

describe('a tool that cannot be installed', () => {
  const micromambas = {
    // The real one prints nothing at all under --quiet.
    'gives its errors': ['case "$*" in *--quiet*) ;; *) echo "no such package" >&2;; esac; exit 1', 'no such package'],
    'prints its errors on standard output': ['echo "no network"; exit 1', 'no network'],
    'prints nothing': ['exit 7', 'exited with 7'],
    'is killed': ['kill -9 $$', 'SIGKILL'],
  }
  for (const [name, [script, reason]] of Object.entries(micromambas)) {
    it(`is reported with a reason, if micromamba ${name}`, () =>
      withFolder({micromamba: `#!/bin/sh\n${script}\n`}, async (dir) => {
        chmodSync(join(dir, 'micromamba'), 0o755)
        const options = {cwd: PROJECT, encoding: 'utf8', env: {PATH: dir, AZSHIFT_TEST_CACHE: dir}} as const
        const {status, stderr} = spawnSync(process.execPath, ['scripts/tools/install-pinned.js'], options)
        expect(status).to.equal(1)
        expect(stderr.split('That failed: ')[1]).to.include(reason)
      }))
  }
})
