import {type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.App/containerApps': under(
    'properties',
    sets(
      'configuration.ingress.customDomains',
      'configuration.registries',
      'configuration.secrets',
      'template.scale.rules',
      'template.volumes',
    ),
  ),
  'Microsoft.App/managedEnvironments': sets('properties.workloadProfiles'),
}
