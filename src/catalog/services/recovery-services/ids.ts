import {type IdRules, own} from '../../ids/rule.js'

export const ids: IdRules = {
  // Named like an association, but an ARM resource of its own.
  recovery_services_vault_resource_guard_association: own(),
  site_recovery_hyperv_replication_policy_association: own(),
  site_recovery_vmware_replication_policy_association: own(),
}

export const friendlyNames = {azurerm_backup_protected_file_share: 'source_file_share_name'}
