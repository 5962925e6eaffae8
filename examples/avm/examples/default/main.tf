provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "this" {
  name     = "rg-example"
  location = "westeurope"
}

module "gateway" {
  source = "../.."

  location            = azurerm_resource_group.this.location
  name                = "ng-example"
  resource_group_name = azurerm_resource_group.this.name
}
