import {expect} from 'chai'

import {converted, GROUP_ID} from './converted.js'

const HOST = `${GROUP_ID}/providers/Microsoft.Compute/hostGroups/all/hosts/one`

const MACHINE = `
variable "host" {
  type    = string
  default = null
}

variable "user_data" {
  type    = string
  default = null
}

resource "azurerm_linux_virtual_machine" "this" {
  name                  = "web"
  resource_group_name   = "rg"
  location              = "westeurope"
  size                  = "Standard_D2s_v5"
  network_interface_ids = ["${GROUP_ID}/providers/Microsoft.Network/networkInterfaces/web"]
  os_managed_disk_id    = "${GROUP_ID}/providers/Microsoft.Compute/disks/web"
  dedicated_host_id     = var.host
  user_data             = var.user_data

  os_disk {
    caching = "ReadWrite"
  }
}
`

async function bodyWhileAzureHas(properties, inputs = {}) {
  const {resourcesOf} = await converted(MACHINE, undefined, {properties})
  return resourcesOf('Microsoft.Compute/virtualMachines', inputs)[0].body
}

describe('a setting that is taken off a machine, whose PUT keeps what it leaves out', () => {
  it('is sent in its empty form while Azure has it', async () => {
    const applicationProfile = {galleryApplications: [{packageReferenceId: 'agent'}]}
    const {properties} = await bodyWhileAzureHas({host: {id: HOST}, userData: 'YQ==', applicationProfile})
    expect(properties).to.deep.include({host: {id: null}, userData: '', applicationProfile: {galleryApplications: []}})
  })

  it('is left out once Azure has none', async () => {
    const body = await bodyWhileAzureHas({})
    expect(body.properties).to.not.have.any.keys('host', 'userData', 'applicationProfile')
    expect(body).to.not.have.property('name')
  })

  it('is written again if only Azure has lost or changed it', async () => {
    const inputs = {host: HOST, user_data: 'YQ=='}
    expect(await bodyWhileAzureHas({host: {id: HOST}, userData: 'YQ=='}, inputs)).to.not.have.property('name')
    expect(await bodyWhileAzureHas({userData: 'YQ=='}, inputs)).to.have.property('name', null)
    expect(await bodyWhileAzureHas({host: {id: HOST}, userData: 'Yg=='}, inputs)).to.have.property('name', null)
  })
})

describe('a counted machine whose placement group is an input', () => {
  it('converts, though a test that has become a local is then repeated', async () => {
    const group = 'proximity_placement_group_resource_id'
    const counted = MACHINE.replace(
      'os_disk {',
      `count = var.wanted ? 1 : 0\nproximity_placement_group_id = var.${group}\nos_disk {`,
    )
    const {files} = await converted(
      `variable "wanted" {\ntype = bool\n}\nvariable "${group}" {\ntype = string\n}\n${counted}`,
    )
    expect(files['main.tf']).not.to.contain('resource "azurerm_linux_virtual_machine"')
  })
})
