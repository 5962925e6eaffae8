resource "azurerm_resource_group" "this" {
  name     = "rg-prod"
  location = "westeurope"
}

module "network" {
  source = "../../modules/network"

  name                = "vnet-prod"
  resource_group_name = azurerm_resource_group.this.name
  address_space       = "10.2.0.0/16"
}
