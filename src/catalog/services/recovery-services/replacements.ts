import {inProperties, oneWay, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  backup_policy_vm: {replacedBy: inProperties('policyType')},
  backup_policy_vm_workload: {replacedBy: inProperties('workLoadType')},
  backup_protected_file_share: {replacedBy: inProperties('friendlyName')},
  recovery_services_vault: {
    replacedWhen: {
      cross_region: oneWay('properties.redundancySettings.crossRegionRestore', 'value == "Enabled"'),
      classic_vmware: {of: '@child.replication_settings', is: 'value'},
      locked: {
        ...oneWay('properties.securitySettings.immutabilitySettings.state', 'is_locked == true || value == "Locked"'),
        with: {is_locked: '@child.immutability_lock'},
        skipsNull: true,
      },
    },
  },
}
