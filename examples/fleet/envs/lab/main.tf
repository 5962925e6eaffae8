resource "azurerm_application_security_group" "this" {
  name                = "asg-lab"
  resource_group_name = "rg-lab"
  location            = "westeurope"
}
