import {caseless, type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.Compute/virtualMachines': under('properties', {
    ...caseless('hardwareProfile.vmSize'),
    ...sets('osProfile.linuxConfiguration.ssh.publicKeys', 'osProfile.secrets.vaultCertificates'),
    ...sets('osProfile.windowsConfiguration.winRM.listeners'),
    'storageProfile.dataDisks': {isSet: true, keyedBy: ['lun']},
  }),
  'Microsoft.Compute/virtualMachines/extensions': sets('properties.provisionAfterExtensions'),
  'Microsoft.Compute/proximityPlacementGroups': sets('properties.intent.vmSizes'),
}
