import {expect} from 'chai'

import {at, objectsAt} from '../../src/emulator/document.js'
import type {JsonObject} from '../../src/model/json/json.js'
import {converted, GROUP_ID} from './converted.js'

const CLUSTER_ID = `${GROUP_ID}/providers/Microsoft.ContainerService/managedClusters/aks`

const LITERAL = 'allowed {\nday = "Sunday"\nhours = [2, 3, 4]\n}'
const DYNAMIC =
  'dynamic "allowed" {\nfor_each = var.slots\ncontent {\nday = allowed.value.day\nhours = allowed.value.hours\n}\n}'

async function hoursSentFor(allowed: string) {
  const code = `variable "slots" {
  type    = list(object({ day = string, hours = list(number) }))
  default = [{ day = "Sunday", hours = [2, 3, 4] }]
}

resource "azurerm_kubernetes_cluster" "this" {
  name                = "aks"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"
  dns_prefix          = "aks"

  default_node_pool {
    name    = "system"
    vm_size = "Standard_D2s_v5"
  }

  maintenance_window {
    ${allowed}
  }
}`
  const {resourcesOf} = await converted(code, {'azurerm_kubernetes_cluster.this': {id: CLUSTER_ID}})
  return (hours: number[]) => {
    const type = 'Microsoft.ContainerService/managedClusters/maintenanceConfigurations'
    const [window] = resourcesOf(type, {slots: [{day: 'Sunday', hours}]})
    return at(objectsAt(window?.body, 'properties.timeInWeek')[0], 'hourSlots')
  }
}

describe('a set of numbers from an input, within a dynamic block', () => {
  it('is sent in the order of the same set written out', async () => {
    const written = (await hoursSentFor(LITERAL))([])
    expect(written).to.have.members([2, 3, 4]).and.not.to.deep.equal([2, 3, 4])
    expect((await hoursSentFor(DYNAMIC))([2, 3, 4])).to.deep.equal(written)
  })

  it('still follows the input', async () => {
    expect((await hoursSentFor(DYNAMIC))([3, 9])).to.have.members([3, 9])
  })
})

describe('a set of unnamed blocks from an input', () => {
  const HTTP = {protocol: 'Http', certificate_url: null}
  const HTTPS = {protocol: 'Https', certificate_url: 'https://kv.example/secrets/winrm/1'}
  const MACHINE_ID = `${GROUP_ID}/providers/Microsoft.Compute/virtualMachines/vm`

  async function protocolsSentFor(deployed: JsonObject[]) {
    const code = `variable "listeners" {
  type    = list(object({ protocol = string, certificate_url = string }))
  default = ${JSON.stringify(deployed)}
}

resource "azurerm_windows_virtual_machine" "this" {
  name                  = "vm"
  resource_group_name   = azurerm_resource_group.this.name
  location              = "westeurope"
  size                  = "Standard_D2s_v5"
  admin_username        = "operator"
  network_interface_ids = ["${GROUP_ID}/providers/Microsoft.Network/networkInterfaces/nic"]

  os_disk {
    caching              = "None"
    storage_account_type = "Standard_LRS"
  }

  dynamic "winrm_listener" {
    for_each = var.listeners
    content {
      protocol        = winrm_listener.value.protocol
      certificate_url = winrm_listener.value.certificate_url
    }
  }
}`
    const {resourcesOf} = await converted(code, {'azurerm_windows_virtual_machine.this': {id: MACHINE_ID}})
    return (listeners: JsonObject[]) => {
      const [machine] = resourcesOf('Microsoft.Compute/virtualMachines', {listeners})
      const sent = objectsAt(machine?.body, 'properties.osProfile.windowsConfiguration.winRM.listeners')
      return sent.map(({protocol}) => protocol)
    }
  }

  it('is sent alike in whatever order it was deployed, and still follows the input', async () => {
    const [one, other] = [await protocolsSentFor([HTTP, HTTPS]), await protocolsSentFor([HTTPS, HTTP])]
    expect(one([HTTP, HTTPS])).to.have.members(['Http', 'Https'])
    expect(one([HTTP, HTTPS])).to.deep.equal(other([HTTPS, HTTP]))
    expect([one([HTTP]), other([HTTP])]).to.deep.equal([['Http'], ['Http']])
  })
})
