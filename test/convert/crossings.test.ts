import {expect} from 'chai'

import {readFiles} from '../support/folder.js'
import {fixture} from '../support/index.js'
import {converting as convertingAtAnyPrice, squeezed} from './snippets.js'

const converting = (files, options = {}) => convertingAtAnyPrice(files, {secrets: true, ...options})

const ESTATE = readFiles(fixture('lifts'))
const [NETWORK, FIREWALL] = ['modules/network/main.tf', 'modules/firewall/main.tf']
const edited = (file, edit) => ({...ESTATE, [file]: edit(ESTATE[file])})

const ALL_STAY = [
  'azurerm_subnet_route_table_association.this',
  'module.firewall.azurerm_subnet_network_security_group_association.this',
  'module.network.azurerm_subnet.this',
]

describe('an association whose owner is in another module', () => {
  it("goes into the owner's module as an input, and out of its own by an output", async () => {
    const {stayed, files, result} = await converting(ESTATE)
    expect(stayed).to.deep.equal({})
    expect(squeezed(files['main.tf']))
      .to.contain('key = var.routed_subnet route_table_id = azapi_resource.route_table.id')
      .and.contain('key = "web"')
      .and.contain('network_security_group_id = module.firewall.network_security_group_id')
      .and.not.contain('subnet_id ')
    expect(files[FIREWALL]).not.to.contain('subnet_id')
    expect(files[FIREWALL]).to.contain('create_before_destroy')
    expect(result.converted.find(({address}) => address === ALL_STAY[0])?.to).to.deep.equal([
      'module.network.azapi_resource.subnet',
    ])
  })

  it('shares one input among the calls and blocks that attach the same kind', async () => {
    const another = ESTATE['main.tf']
      .match(/module "firewall" [^}]*}\n/)?.[0]
      .replace('firewall', 'inner')
      .replace('web', 'app')
    const {stayed, text} = await converting(edited('main.tf', (code) => `${code}\n${another}`))
    expect(stayed).to.deep.equal({})
    expect(text.match(/variable "\w*security_group_associations"/g)).to.have.length(1)
    expect(text).to.contain('module.inner.network_security_group_id')
  })

  const staying = {
    'something else reads the input that names the owner': edited(
      FIREWALL,
      (code) => `${code}\noutput "subnet" {\n  value = var.subnet_id\n}\n`,
    ),
    "a depends_on puts its module after the owner's": edited('main.tf', (code) =>
      code.replace('"./modules/firewall"', '$&\n  depends_on = [module.network]'),
    ),
    'the output may be an id from elsewhere': edited(NETWORK, (code) =>
      code.replace('=> subnet.id }', '=> var.resource_group_name == "" ? var.resource_group_name : subnet.id }'),
    ),
  }
  for (const [name, files] of Object.entries(staying)) {
    it(`stays with its owner where ${name}`, async () => {
      expect((await converting(files)).stayed).to.have.all.keys(ALL_STAY)
    })
  }

  it('stays under --keep-inputs', async () => {
    expect((await converting(ESTATE, {keepInputs: true})).stayed).to.have.all.keys(ALL_STAY)
  })
})
