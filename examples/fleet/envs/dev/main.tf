resource "azurerm_resource_group" "this" {
  name     = "rg-dev"
  location = "westeurope"
}

module "network" {
  source = "../../modules/network"

  name                = "vnet-dev"
  resource_group_name = azurerm_resource_group.this.name
  address_space       = "10.1.0.0/16"
}
