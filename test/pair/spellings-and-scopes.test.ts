import {expect} from 'chai'

import {generate} from '../../src/workflows/generate/generate.js'
import {fixture, readFiles} from '../support/index.js'
import {block, GROUP, SUBSCRIPTION, withEstate} from './estate.js'

describe('a role definition, which ARM serves under each of its scopes', () => {
  const guid = 'aaaaaaaa-0000-0000-0000-000000000001'
  const under = (scope) => `${scope}/providers/Microsoft.Authorization/roleDefinitions/${guid}`
  const state = {
    'azurerm_role_definition.a': {id: `${under(SUBSCRIPTION)}|${GROUP}`, assignable_scopes: [GROUP, `${GROUP}2`]},
  }
  const role = (parent, more, name = `"${guid}"`) => ({
    'main.tf': `variable "name" {}\n${block('a', 'Microsoft.Authorization/roleDefinitions@2022-04-01', name, `"${parent}"`, more)}`,
  })

  const imported = {
    'its scope': [GROUP],
    'another scope that it can be assigned at': [`${GROUP}2`],
    'its scope, with a name that is not known': [GROUP, '', 'var.name'],
  }
  for (const [name, [parent, ...rest]] of Object.entries(imported)) {
    it(`is imported under ${name}`, () =>
      withEstate(role(parent, ...rest), state, async (estate) => {
        const map =
          rest.length > 0 ? {entries: [{from: 'azurerm_role_definition.a', to: 'azapi_resource.a'}]} : undefined
        expect((await estate.generate({map})).outcome).to.equal('done')
        expect(estate.blocks()).to.deep.equal(['forget azurerm_role_definition.a', 'import azapi_resource.a'])
        expect(estate.file('azshift.imports.tf')).to.contain(`"${under(parent)}?api-version=2022-04-01"`)
      }))
  }

  const moved = {
    "the state's own parent": [SUBSCRIPTION],
    'a parent that is ignored': [GROUP, 'lifecycle {\n ignore_changes = [parent_id]\n }'],
  }
  for (const [name, code] of Object.entries(moved)) {
    it(`is moved under ${name}`, () =>
      withEstate(role(...code), state, async (estate) => {
        await estate.generate()
        expect(estate.blocks()).to.deep.equal(['azurerm_role_definition.a -> azapi_resource.a'])
      }))
  }

  it('is not paired under any other scope', () =>
    withEstate(role(`${GROUP}3`), state, async (estate) => {
      expect(await estate.generate()).to.deep.include({outcome: 'needs-decision', pairs: []})
    }))
})

describe('an azurerm block that reads an id which an import respells', () => {
  const files = readFiles(fixture('generate/plan-reader'))
  const warningsFor = (edit) =>
    withEstate({}, {}, async (estate) => {
      const {diagnostics} = await estate
        .set({...files, 'provider.tf': '', 'main.tf': edit(files['main.tf'])})
        .generate()
      return diagnostics.filter(({code}) => code === 'id-respelled')
    })
  const CURE = 'replace(azapi_resource.plan.id, "Microsoft.Web/serverfarms", "Microsoft.Web/serverFarms")'

  it('is named, with its line and the call that mends it', async () => {
    const {diagnostics} = await generate({dir: fixture('generate/plan-reader'), offline: true, dryRun: true})
    const {address, place, remedy} = diagnostics.find(({code}) => code === 'id-respelled')
    expect([address, place.line]).to.deep.equal(['azurerm_linux_web_app.farm', 20])
    expect(remedy).to.contain(CURE)
  })

  it('is found through a local, in a nested block', async () => {
    const edit = (code) =>
      `${code.replace('azapi_resource.plan.id', '"x"').replace('site_config {}', 'site_config { ids = local.ids }')}locals { ids = [azapi_resource.plan.id] }\n`
    expect((await warningsFor(edit))[0].message).to.contain('Its ids reads')
  })

  it('is left in peace once either cure is made', async () => {
    expect(await warningsFor((code) => code.replace('azapi_resource.plan.id', CURE))).to.deep.equal([])
    expect(await warningsFor((code) => code.replace('serverfarms', 'serverFarms'))).to.deep.equal([])
  })
})
