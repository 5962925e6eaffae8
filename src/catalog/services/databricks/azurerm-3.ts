import type {Revisions} from '../../revision.js'
import {encryption} from './entries.js'

const HELD = 'current("properties.parameters.enableNoPublicIp.value", "no_public_ip")'

export const revisions: Revisions = {
  databricks_workspace: {
    body: {
      'properties.encryption': encryption('/'),
      'properties.enhancedSecurityCompliance': 'live(null)',
      'properties.parameters.enableNoPublicIp': `live(present(custom_parameters) ? { value = coalesce(custom_parameters.no_public_ip, ${HELD}, false) } : null)`,
      'properties.requiredNsgRules': 'live(network_security_group_rules_required)',
    },
    defaults: {'custom_parameters.no_public_ip': null},
  },
}
