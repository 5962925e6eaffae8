import {addedIn} from '../../idioms/added-arguments.js'
import {twoNames} from '../../idioms/two-names.js'
import type {Revisions} from '../../revision.js'
import {blobPolicyBody} from './backup-policies.js'

const OPERATIONAL_DURATION = twoNames('retention_duration', 'operational_default_retention_duration')

export const revisions: Revisions = {
  data_protection_backup_policy_blob_storage: {
    body: blobPolicyBody('operational_duration'),
    locals: {operational_duration: OPERATIONAL_DURATION.value},
    attributes: OPERATIONAL_DURATION.attributes,
  },

  data_protection_backup_vault: {
    body: {
      'properties.securitySettings.softDeleteSettings.state': 'optional(soft_delete)',
      'properties.securitySettings.softDeleteSettings.retentionDurationInDays': 'optional(retention_duration_in_days)',
    },
    defaults: {immutability: null},
    earlierDefaults: addedIn('3.93.0', 'retention_duration_in_days', 'soft_delete'),
  },
}
