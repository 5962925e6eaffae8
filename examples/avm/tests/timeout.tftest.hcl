mock_provider "azurerm" {}

variables {
  location                = "westeurope"
  name                    = "ng-test"
  resource_group_name     = "rg-test"
  idle_timeout_in_minutes = 10
}

run "timeout" {
  command = plan

  assert {
    condition     = azurerm_nat_gateway.this.idle_timeout_in_minutes == 10
    error_message = "The timeout was not passed on."
  }
}
