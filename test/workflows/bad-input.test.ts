import {join} from 'node:path'

import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {generate} from '../../src/workflows/generate/generate.js'
import {migrate} from '../../src/workflows/migrate.js'
import {scan} from '../../src/workflows/scan.js'
import {verify} from '../../src/workflows/verify/verify.js'
import {ROOT} from '../convert/snippets.js'
import {readFiles} from '../support/folder.js'
import {refusalOf, withFolder} from '../support/scratch.js'

const STATE = JSON.stringify({version: 4, terraform_version: '1.11.4', serial: 1, lineage: 'marker', resources: []})

const BAD_STATES = {
  'an empty state': '',
  'a state that is cut off': STATE.slice(0, -8),
  'an encrypted state': JSON.stringify({serial: 1, lineage: 'x', encrypted_data: 'marker', encryption_version: 'v0'}),
  'a backend stub': JSON.stringify({version: 3, backend: {type: 'azurerm', config: {access_key: 'marker'}}}),
  'a binary plan': 'PK\u0003\u0004\u0014\u0000marker',
}

const BAD_CODE = {
  'HCL that does not parse': `${ROOT}locals {\n  a = "marker\n}\n`,
  'a module cycle': 'module "again" {\n  source = "./"\n}\n',
}

function refuses(workflow, files, culprit) {
  return withFolder(files, async (dir) => {
    // With no binary to be found, a fault that came to light only after a plan would be reported as that.
    const diagnostics = await refusalOf(workflow({dir, state: join(dir, 'state.json'), env: {PATH: dir}}))
    expect(diagnostics[0].place?.file, diagnostics[0].message).to.equal(join(dir, culprit))
    expect(diagnostics[0].remedy).to.match(/\w/)
    expect(JSON.stringify(diagnostics)).not.to.include('marker')
    expect(readFiles(dir)).to.deep.equal(files)
  })
}

describe('bad input', () => {
  for (const [command, workflow] of Object.entries({scan, generate, convert, verify, migrate, finish})) {
    for (const [name, state] of Object.entries(BAD_STATES)) {
      it(`${command} refuses ${name}`, () => refuses(workflow, {'main.tf': ROOT, 'state.json': state}, 'state.json'))
    }
    for (const [name, code] of Object.entries(command === 'scan' ? {} : BAD_CODE)) {
      it(`${command} refuses ${name}`, () => refuses(workflow, {'main.tf': code, 'state.json': STATE}, 'main.tf'))
    }
  }
})
