import {expect} from 'chai'

import {convertText} from '../../src/report/convert.js'
import {bare, block, converting, ROOT} from './snippets.js'

const data = (type, label, lines = '') => `\ndata "azurerm_${type}" "${label}" {\n${lines}\n}\n`
const output = (value, name = 'value') => `\noutput "${name}" {\n  value = ${value}\n}\n`
const staysOf = ({dataSources}) => Object.fromEntries(dataSources.stayed.map(({address, code}) => [address, code]))

const CLIENT = data('client_config', 'current')
const TENANT = 'data.azurerm_client_config.current.tenant_id'

describe('converting data sources', () => {
  describe('the client configuration', () => {
    it('converts, with every read of it', async () => {
      const vault = block('key_vault', 'main', `sku_name = "standard"\ntenant_id = ${TENANT}`)
      const {result, text} = await converting(CLIENT + vault + output('data.azurerm_client_config.current.object_id'))
      expect(text).to.include('data "azapi_client_config" "current" {}')
      expect(text).to.include('tenantId = data.azapi_client_config.current.tenant_id')
      expect(text).to.include('value = data.azapi_client_config.current.object_id')
      expect(text).not.to.include('azurerm_client_config')
      expect(result.dataSources.converted.map(({place, ...rest}) => rest)).to.deep.equal([
        {
          address: 'data.azurerm_client_config.current',
          to: 'data.azapi_client_config.current',
          attributes: {object_id: 'object_id', tenant_id: 'tenant_id'},
        },
      ])
    })

    for (const read of ['current.client_id', 'current.id', 'current']) {
      it(`stays whole where ${read} is read`, async () => {
        const {result, text} = await converting(
          CLIENT + output(TENANT) + output(`data.azurerm_client_config.${read}`, 'other'),
        )
        expect(staysOf(result)).to.deep.equal({'data.azurerm_client_config.current': 'attribute'})
        expect(text).to.include(`value = ${TENANT}`).and.not.include('azapi_client_config')
      })
    }

    it('is followed through a local', async () => {
      const through = `${CLIENT}\nlocals {\n  me = data.azurerm_client_config.current\n}\n`
      expect((await converting(through + output('local.me.tenant_id'))).text).to.include(
        'me = data.azapi_client_config.current',
      )
      expect((await converting(through + output('local.me.client_id'))).result.dataSources.converted).to.deep.equal([])
    })

    it('is the one that parent ids are built on', async () => {
      const address = bare(
        'public_ip',
        'web',
        'name = "a"\nlocation = "westeurope"\nresource_group_name = "x"\nallocation_method = "Static"',
      )
      const {text} = await converting(
        data('client_config', 'me') + address + output('data.azurerm_client_config.me.tenant_id'),
      )
      expect(text.match(/data "azapi_client_config"/g)).to.have.length(1)
      expect(text).to.include('value = data.azapi_client_config.current.tenant_id')
    })

    it('keeps its count, and its provider gets a twin', async () => {
      const {text} = await converting({
        'main.tf':
          'provider "azurerm" {\n  alias = "hub"\n  subscription_id = "s"\n  features {}\n}\n' +
          data('client_config', 'hub', 'provider = azurerm.hub\ncount = 1') +
          output('one(data.azurerm_client_config.hub).subscription_id'),
      })
      expect(text).to.include('provider "azapi" { alias = "hub" subscription_id = "s" }')
      expect(text).to.include('data "azapi_client_config" "hub" { provider = azapi.hub count = 1 }')
      expect(text).to.include('value = one(data.azapi_client_config.hub[*].subscription_id)')
      expect(text).to.include('source = "Azure/azapi"')
    })
  })

  describe('what is reported', () => {
    const code = CLIENT + data('platform_image', 'ubuntu')

    it('counts them in the summary, and apart in the result', async () => {
      const {result} = await converting(code)
      const text = convertText(result, (_, plain) => plain)
      expect(text).to.include('Converted 2 of 3 azurerm blocks.')
      expect(text).to.include('data.azurerm_client_config.current -> data.azapi_client_config.current')
      expect(text).to.include('data.azurerm_platform_image.ubuntu')
      expect(result.converted.map(({address}) => address)).to.deep.equal(['azurerm_resource_group.this'])
      expect(staysOf(result)).to.deep.equal({'data.azurerm_platform_image.ubuntu': 'not-in-catalog'})
    })

    for (const pattern of [
      'data',
      'client_config',
      'data.azurerm_client_config',
      'data.azurerm_client_config.current',
    ]) {
      it(`is reached by ${pattern}`, async () => {
        const skipped = await converting(CLIENT, {skip: [pattern]})
        expect(staysOf(skipped.result)).to.deep.equal({'data.azurerm_client_config.current': 'not-selected'})
        expect(skipped.result.converted).to.have.length(1)
        const {result} = await converting(CLIENT, {only: [pattern]})
        expect([result.converted.length, result.dataSources.converted.length]).to.deep.equal([0, 1])
      })
    }

    it('stays where a JSON file reads it', async () => {
      const json = JSON.stringify({output: {tenant: {value: `\${${TENANT}}`}}})
      const {result} = await converting({'main.tf': ROOT + CLIENT, 'outputs.tf.json': json})
      expect(staysOf(result)).to.deep.equal({'data.azurerm_client_config.current': 'not-editable'})
    })
  })
})
