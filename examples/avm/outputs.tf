output "resource" {
  description = "The NAT gateway."
  value       = azurerm_nat_gateway.this
}

output "resource_id" {
  description = "The id of the NAT gateway."
  value       = azurerm_nat_gateway.this.id
}
