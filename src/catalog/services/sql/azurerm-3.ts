import type {Revisions} from '../../revision.js'

const PREVIEW_ONLY = 'Only preview versions of the API have it.'

export const revisions: Revisions = {
  mssql_database: {
    defaults: {'short_term_retention_policy.backup_interval_in_hours': 12},
    ignored: {'long_term_retention_policy.immutable_backups_enabled': PREVIEW_ONLY},
    staysWhen: {
      'anytrue([for policy in long_term_retention_policy : policy.immutable_backups_enabled == true])': `It may set immutable_backups_enabled. ${PREVIEW_ONLY}`,
    },
  },
}
