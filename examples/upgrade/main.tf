resource "azurerm_resource_group" "shop" {
  name     = "rg-shop"
  location = "westeurope"
}

module "gateway" {
  source = "./gateway-v1"

  name                = "ng-shop"
  location            = "westeurope"
  resource_group_name = azurerm_resource_group.shop.name
}
