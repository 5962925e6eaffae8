import {caseless, type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

const site = {
  ...caseless('kind'),
  ...under(
    'properties.siteConfig',
    sets(
      'appSettings',
      'connectionStrings',
      'cors.allowedOrigins',
      'ipSecurityRestrictions',
      'metadata',
      'scmIpSecurityRestrictions',
    ),
  ),
}

export const equivalences: EquivalencesByType = {
  'Microsoft.Web/serverfarms': caseless('kind'),
  'Microsoft.Web/sites': site,
  'Microsoft.Web/sites/slots': site,
  'Microsoft.Web/sites/config': under('properties', sets('appSettingNames', 'connectionStringNames')),
}
