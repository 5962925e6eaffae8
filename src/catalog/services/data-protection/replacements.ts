import {inProperties, oneWay, type Replacements} from '../../replacement.js'

const SOURCE = inProperties('dataSourceInfo.resourceID', 'dataSourceInfo.resourceLocation')
const PARAMETERS = 'properties.policyInfo.policyParameters'
const POLICY = {replacedBy: inProperties('policyRules')}

export const replacements: Replacements = {
  data_protection_backup_instance_blob_storage: {replacedBy: SOURCE, replacedWhen: {containers: oneWay(PARAMETERS)}},
  data_protection_backup_instance_disk: {replacedBy: [...SOURCE, PARAMETERS]},
  data_protection_backup_instance_kubernetes_cluster: {
    replacedBy: [...SOURCE, PARAMETERS, 'properties.policyInfo.policyId'],
  },
  data_protection_backup_instance_postgresql: {replacedBy: SOURCE},
  data_protection_backup_instance_postgresql_flexible_server: {replacedBy: SOURCE},
  data_protection_backup_policy_blob_storage: POLICY,
  data_protection_backup_policy_disk: POLICY,
  data_protection_backup_policy_kubernetes_cluster: POLICY,
  data_protection_backup_policy_postgresql: POLICY,
  data_protection_backup_policy_postgresql_flexible_server: POLICY,
  data_protection_backup_vault: {
    replacedBy: inProperties('storageSettings'),
    replacedWhen: {
      cross_region: oneWay('properties.featureSettings.crossRegionRestoreSettings.state', 'value == "Enabled"'),
      locked: oneWay('properties.securitySettings.immutabilitySettings.state', 'value == "Locked"'),
      always_on: oneWay('properties.securitySettings.softDeleteSettings.state', 'value == "AlwaysOn"'),
    },
  },
}
