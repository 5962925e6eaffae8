# Stands for its first release on azapi, which has a renamed input, a new default and no moved block.
terraform {
  required_providers {
    azapi = { source = "Azure/azapi", version = "~> 2.12" }
  }
}

variable "name" {
  type = string
}

variable "location" {
  type = string
}

variable "parent_id" {
  type = string
}

variable "idle_timeout_in_minutes" {
  type    = number
  default = 10
}

resource "azapi_resource" "this" {
  type      = "Microsoft.Network/natGateways@2025-01-01"
  name      = var.name
  location  = var.location
  parent_id = var.parent_id
  body = {
    sku        = { name = "Standard" }
    properties = { idleTimeoutInMinutes = var.idle_timeout_in_minutes }
  }
}
