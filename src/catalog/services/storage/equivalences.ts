import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

const S = 'Microsoft.Storage/storageAccounts'

// The first rule that matches a request counts, so only the lists within a rule are sets.
const cors = under(
  'properties.cors.corsRules',
  sets('allowedHeaders', 'allowedMethods', 'allowedOrigins', 'exposedHeaders'),
)

export const equivalences: EquivalencesByType = {
  [S]: under('properties.networkAcls', sets('ipRules', 'resourceAccessRules', 'virtualNetworkRules')),
  [`${S}/blobServices`]: cors,
  [`${S}/fileServices`]: cors,
  [`${S}/fileServices/shares`]: sets('properties.signedIdentifiers'),
  [`${S}/tableServices/tables`]: sets('properties.signedIdentifiers'),
  [`${S}/managementPolicies`]: {
    ...sets('properties.policy.rules'),
    ...under('properties.policy.rules.definition.filters', sets('blobIndexMatch', 'blobTypes', 'prefixMatch')),
  },
}
