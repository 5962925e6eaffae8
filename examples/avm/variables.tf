variable "location" {
  type        = string
  description = "The Azure region."
  nullable    = false
}

variable "name" {
  type        = string
  description = "The name of the NAT gateway."
}

variable "resource_group_name" {
  type        = string
  description = "The name of the resource group."
}

variable "idle_timeout_in_minutes" {
  type        = number
  default     = 4
  description = "How long an idle connection is kept."
  nullable    = false
}

variable "tags" {
  type        = map(string)
  default     = null
  description = "The tags of the NAT gateway."
}
