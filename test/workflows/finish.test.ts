import {join} from 'node:path'

import {expect} from 'chai'

import {convert} from '../../src/workflows/convert/convert.js'
import {finish} from '../../src/workflows/finish/finish.js'
import {bare, block, NETWORK, ROOT, squeezed, subnet} from '../convert/snippets.js'
import {readFiles, writeFiles} from '../support/folder.js'
import {PAID} from '../support/paid.js'
import {refusalOf, withFolder} from '../support/scratch.js'

const SETTINGS = 'terraform {\n  required_providers {\n    azurerm = { source = "hashicorp/azurerm" }\n  }\n}\n\n'
const GUARDED =
  NETWORK +
  subnet('one') +
  bare(
    'subnet_network_security_group_association',
    'a',
    'subnet_id = azurerm_subnet.one.id\nnetwork_security_group_id = azurerm_network_security_group.web.id',
  )
const assignment = (principal) =>
  bare(
    'role_assignment',
    'reader',
    `scope = azurerm_resource_group.this.id\nrole_definition_name = "Reader"\nprincipal_id = ${principal}`,
  )

function stateOf(...addresses) {
  const resources = addresses.map((address) => {
    const [type, name] = address.split('.')
    const provider = `provider["example.test/hashicorp/${type.split('_')[0]}"]`
    return {
      mode: 'managed',
      type,
      name,
      provider,
      instances: [{attributes: {id: '/subscriptions/s/resourceGroups/rg'}}],
    }
  })
  return JSON.stringify({version: 4, serial: 1, lineage: 'test', resources})
}

const APPLIED = {'terraform.tfstate': stateOf('azapi_resource.this')}

/** Converts a root in the folder `root`, and then gives it states. */
function afterApply(files, states, work) {
  return withFolder(files, async (top) => {
    const dir = join(top, 'root')
    await convert({dir, ...PAID})
    writeFiles(dir, states)
    return work(dir, top)
  })
}

describe('finish', () => {
  it('drops the removed blocks and azurerm, keeps the moves, and then has nothing to do', () =>
    afterApply({'root/main.tf': SETTINGS + ROOT + GUARDED}, APPLIED, async (dir) => {
      expect((await finish({dir})).dropped).to.deep.equal({import: 0, removed: 1})
      const text = readFiles(dir)['main.tf']
      expect(text).not.to.match(/removed|Now a property|hashicorp\/azurerm|provider "azurerm"|\n\n\n/)
      expect(text).to.contain('from = azurerm_subnet.one').and.contain('AnotherOperationInProgress')
      expect((await finish({dir})).edits).to.deep.equal([])
    }))

  it('drops azurerm once its last data source has converted', () =>
    afterApply({'root/main.tf': `${SETTINGS}${ROOT}data "azurerm_subscription" "own" {}\n`}, APPLIED, async (dir) => {
      expect((await finish({dir})).freedOfAzurerm).to.deep.equal([dir])
      expect(readFiles(dir)['main.tf']).not.to.match(/hashicorp\/azurerm|provider "azurerm"|data "azurerm/)
    }))

  it('keeps azurerm while a data source needs it', () =>
    afterApply({'root/main.tf': `${SETTINGS}${ROOT}data "azurerm_subscriptions" "all" {}\n`}, APPLIED, async (dir) => {
      expect((await finish({dir})).freedOfAzurerm).to.deep.equal([])
      expect(readFiles(dir)['main.tf']).to.contain('provider "azurerm"')
    }))

  const MENTIONS = {
    'a comment': [false, 'note.tf', '# data "azurerm_subscriptions" "all" {}\n'],
    'an ephemeral block with bare labels': [true, 'secret.tf', 'ephemeral azurerm_key_vault_secret s {}\n'],
    'an ephemeral block in JSON': [true, 'secret.tf.json', '{"ephemeral": {"azurerm_key_vault_secret": {"s": {}}}}'],
    'an action in JSON': [true, 'stop.tf.json', '{"action": {"azurerm_virtual_machine_power": {"stop": {}}}}'],
    'a function': [true, 'id.tf', 'locals {\n  id = provider::azurerm::normalise_resource_id("/")\n}\n'],
  } as const
  for (const [title, [keeps, name, text]] of Object.entries(MENTIONS)) {
    it(`${keeps ? 'keeps' : 'drops'} azurerm where only ${title} names it`, () =>
      afterApply({'root/main.tf': SETTINGS + ROOT, [`root/${name}`]: text}, APPLIED, async (dir) => {
        expect((await finish({dir})).freedOfAzurerm).to.deep.equal(keeps ? [] : [dir])
      }))
  }

  it('refuses while any workspace has not applied the move', () => {
    const states = {...APPLIED, 'terraform.tfstate.d/prod/terraform.tfstate': stateOf('azurerm_resource_group.this')}
    return afterApply({'root/main.tf': ROOT + GUARDED}, states, async (dir) => {
      const before = readFiles(dir)
      const [{code, message}] = await refusalOf(finish({dir}))
      expect([code, message]).to.deep.equal([
        'not-applied',
        'Workspace "prod" has not applied the move of azurerm_resource_group.this.',
      ])
      expect(readFiles(dir)).to.deep.equal(before)
    })
  })

  it('leaves a module outside the root to its other callers, unless told', () => {
    const files = {
      'root/main.tf': `${ROOT}module "m" {\n  source = "../m"\n}\n`,
      'm/main.tf': ROOT.replace(/^provider[^]*?\n\n/, '') + GUARDED,
    }
    return afterApply(files, APPLIED, async (dir, top) => {
      expect((await finish({dir})).diagnostics.map(({code}) => code)).to.deep.equal(['module-outside-root'])
      expect(readFiles(top)['m/main.tf']).to.contain('removed {')
      await finish({dir, sharedModules: true})
      expect(readFiles(top)['m/main.tf']).not.to.contain('removed {')
    })
  })

  it('moves a fixed property into a guard that replaces the resource', () =>
    afterApply({'root/main.tf': ROOT + assignment('"someone"')}, APPLIED, async (dir) => {
      await finish({dir})
      const text = squeezed(readFiles(dir)['main.tf'])
      expect(text).to.contain('principalId = terraform_data.role_assignment_reader_replacement.input.principalId')
      expect(text).to.contain(`input = { principalId = "someone" roleDefinitionId = "roleName eq 'Reader'"`)
      expect(text).to.contain('replace_triggered_by = [terraform_data.role_assignment_reader_replacement]')
    }))

  it('guards a principal that another resource reports', () => {
    const code = block('user_assigned_identity', 'app') + assignment('azurerm_user_assigned_identity.app.principal_id')
    return afterApply({'root/main.tf': ROOT + code}, APPLIED, async (dir) => {
      expect((await finish({dir})).guards).to.deep.equal([])
      expect(squeezed(readFiles(dir)['main.tf'])).to.match(/input = \{ principalId = \S+ roleDefinitionId = "roleName/)
    })
  })
})
