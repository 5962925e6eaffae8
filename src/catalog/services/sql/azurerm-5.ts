import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  mssql_database: {
    children: {threat_detection: {body: {'properties.emailAccountAdmins': 'item.email_account_admins_enabled'}}},
    defaults: {'threat_detection_policy.email_account_admins_enabled': false},
  },
}
