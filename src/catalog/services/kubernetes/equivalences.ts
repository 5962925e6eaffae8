import {caseless, type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

const C = 'Microsoft.ContainerService/managedClusters'

const agentPool = {
  ...caseless('vmSize'),
  ...sets('availabilityZones', 'kubeletConfig.allowedUnsafeSysctls', 'networkProfile.nodePublicIPTags', 'nodeTaints'),
}

export const equivalences: EquivalencesByType = {
  [C]: under('properties', {
    ...sets('aadProfile.adminGroupObjectIDs', 'apiServerAccessProfile.authorizedIPRanges', 'httpProxyConfig.noProxy'),
    ...sets('ingressProfile.webAppRouting.dnsZoneResourceIds'),
    ...under('agentPoolProfiles', agentPool),
  }),
  [`${C}/agentPools`]: under('properties', agentPool),
  [`${C}/maintenanceConfigurations`]: under(
    'properties',
    sets('maintenanceWindow.notAllowedDates', 'notAllowedTime', 'timeInWeek', 'timeInWeek.hourSlots'),
  ),
}
