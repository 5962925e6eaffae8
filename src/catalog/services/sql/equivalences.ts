import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.Sql/servers/databases/securityAlertPolicies': sets(
    'properties.disabledAlerts',
    'properties.emailAddresses',
  ),
}
