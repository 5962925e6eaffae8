import {addedIn} from '../../idioms/added-arguments.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  recovery_services_vault: {
    body: {'properties.publicNetworkAccess': PUBLIC_ACCESS},
    defaults: {
      'monitoring.alerts_for_all_failover_issues_enabled': null,
      'monitoring.alerts_for_all_replication_issues_enabled': null,
      'monitoring.email_notifications_for_site_recovery_enabled': null,
    },
    earlierDefaults: addedIn('3.40.0', 'public_network_access_enabled'),
  },
}
