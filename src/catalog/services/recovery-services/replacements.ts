import {inProperties, oneWay, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  backup_policy_vm: {replacedBy: inProperties('policyType')},
  backup_policy_vm_workload: {replacedBy: inProperties('workLoadType')},
  backup_protected_file_share: {replacedBy: inProperties('friendlyName')},
  recovery_services_vault: {
    replacedWhen: {
      cross_region: oneWay('properties.redundancySettings.crossRegionRestore', 'value == "Enabled"'),
      locked: {
        ...oneWay('properties.securitySettings.immutabilitySettings.state', 'value == "Locked"'),
        skipsNull: true,
      },
    },
  },
}
