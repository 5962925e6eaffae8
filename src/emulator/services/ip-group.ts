import type {EmulatedService} from '../service.js'

export default {
  // azurerm crashes on a delete unless both lists are there.
  types: {'Microsoft.Network/ipGroups': {computed: () => ({properties: {firewalls: [], firewallPolicies: []}})}},
} satisfies EmulatedService
