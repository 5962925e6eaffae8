import {expect} from 'chai'

import {objectsAt} from '../../src/emulator/document.js'
import {converted, GROUP_ID} from './converted.js'

const NETWORK = `${GROUP_ID}/providers/Microsoft.Network`
const [WEB, DATA] = ['web', 'data'].map((name) => `${NETWORK}/loadBalancers/lb/backendAddressPools/${name}`)

const configuration = (name: string) => `ip_configuration {
    name                          = "${name}"
    primary                       = ${name === 'main'}
    subnet_id                     = "${NETWORK}/virtualNetworks/vnet/subnets/main"
    private_ip_address_allocation = "Dynamic"
  }`

const INTERFACE = `variable "pool" {
  type = string
}

variable "joins" {
  type = bool
}

variable "pools" {
  type = map(object({ configuration = string, id = string }))
}

resource "azurerm_network_interface" "this" {
  name                = "nic"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"

  ${configuration('main')}

  ${configuration('extra')}
}`

const association = (label: string, name: string, pool: string, repetition = '') => `
resource "azurerm_network_interface_backend_address_pool_association" "${label}" {
  ${repetition}
  network_interface_id    = azurerm_network_interface.this.id
  ip_configuration_name   = ${name}
  backend_address_pool_id = ${pool}
}`

const COUNTED = association('this', '"extra"', 'var.pool', 'count = var.joins ? 1 : 0')
const KEYED = association('this', 'each.value.configuration', 'each.value.id', 'for_each = var.pools')
const orElse = (nothing: string) => association('this', '"main"', `var.joins ? var.pool : ${nothing}`)

const CASES = [
  {name: 'no association', code: ''},
  {name: 'one on the second configuration', code: association('this', '"extra"', 'var.pool'), extra: [WEB]},
  {
    name: 'one on each configuration',
    code: association('web', '"main"', `"${WEB}"`) + association('data', '"extra"', `"${DATA}"`),
    main: [WEB],
    extra: [DATA],
  },
  {
    name: 'two on one configuration',
    code: association('first', '"main"', `"${WEB}"`) + association('second', '"main"', `"${DATA}"`),
    main: [WEB, DATA],
  },
  {name: 'a count of one', code: COUNTED, extra: [WEB]},
  {name: 'a count of zero', code: COUNTED, inputs: {joins: false}},
  {name: 'an empty for_each', code: KEYED},
  {
    name: 'a for_each that names the configurations',
    code: KEYED,
    inputs: {pools: {a: {configuration: 'extra', id: WEB}, b: {configuration: 'main', id: DATA}}},
    main: [DATA],
    extra: [WEB],
  },
  {name: 'a conditional that yields a pool', code: orElse('null'), main: [WEB]},
  {name: 'a conditional that yields null', code: orElse('null'), inputs: {joins: false}},
  {name: 'a conditional that yields ""', code: orElse('""'), inputs: {joins: false}},
  {name: 'an input of ""', code: orElse('null'), inputs: {pool: ''}},
  {name: 'an input of null', code: association('this', '"main"', 'var.pool'), inputs: {pool: null}},
]

describe("a network interface's backend pools", () => {
  for (const {name, code, inputs, main = [], extra = []} of CASES) {
    it(`fold into the right IP configuration, with ${name}`, async () => {
      const {files, resourcesOf} = await converted(`${INTERFACE}\n${code}`)
      const [nic] = resourcesOf('Microsoft.Network/networkInterfaces', {pool: WEB, joins: true, pools: {}, ...inputs})
      const pools = objectsAt(nic, 'body.properties.ipConfigurations').map((config) => [
        config.name,
        objectsAt(config, 'properties.loadBalancerBackendAddressPools').map(({id}) => id),
      ])

      expect(Object.fromEntries(pools)).to.deep.equal({main, extra})
      expect(files['main.tf']).not.to.include('resource "azurerm_')
    })
  }
})
