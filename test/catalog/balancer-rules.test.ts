import {expect} from 'chai'

import {converted} from './converted.js'

const BALANCER = `resource "azurerm_lb" "this" {
  name                = "lb"
  resource_group_name = azurerm_resource_group.this.name
  location            = "westeurope"

  frontend_ip_configuration {
    name = "main"
  }
}

resource "azurerm_lb_backend_address_pool" "web" {
  name            = "web"
  loadbalancer_id = azurerm_lb.this.id
}

resource "azurerm_lb_probe" "health" {
  name            = "health"
  loadbalancer_id = azurerm_lb.this.id
  port            = 80
}

resource "azurerm_lb_rule" "http" {
  name                           = "http"
  loadbalancer_id                = azurerm_lb.this.id
  frontend_ip_configuration_name = "main"
  protocol                       = "Tcp"
  frontend_port                  = 80
  backend_port                   = 80
  backend_address_pool_ids       = [azurerm_lb_backend_address_pool.web.id]
  probe_id                       = azurerm_lb_probe.health.id
}`

describe("a load balancer's rule", () => {
  for (const path of ['backendAddressPools/web', 'frontendIPConfigurations/main', 'probes/health']) {
    it(`names ${path} in one template on the group's id, since a reference would be a cycle`, async () => {
      const {files} = await converted(BALANCER)
      const id = /id = "\$\{azapi_resource\.\w+\.id\}\/providers\/Microsoft\.Network\/loadBalancers\/lb\//

      expect(files['main.tf']).to.match(new RegExp(`${id.source}${path}"`))
    })
  }
})
