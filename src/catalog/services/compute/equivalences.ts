import {caseless, type EquivalencesByType, sets, under} from '../../arm/equivalence.js'

// Azure reads these from a disk that the machine names by its id.
const OF_THE_DISK = {derived: {diskEncryptionSet: {from: 'id'}, storageAccountType: {from: 'id'}}}

export const equivalences: EquivalencesByType = {
  'Microsoft.Compute/virtualMachines': under('properties', {
    ...caseless('hardwareProfile.vmSize'),
    ...sets('osProfile.linuxConfiguration.ssh.publicKeys', 'osProfile.secrets.vaultCertificates'),
    ...sets('osProfile.windowsConfiguration.winRM.listeners'),
    'storageProfile.dataDisks': {isSet: true, keyedBy: ['lun']},
    'storageProfile.dataDisks.managedDisk': OF_THE_DISK,
    'storageProfile.osDisk.managedDisk': OF_THE_DISK,
  }),
  'Microsoft.Compute/virtualMachines/extensions': sets('properties.provisionAfterExtensions'),
  'Microsoft.Compute/proximityPlacementGroups': sets('properties.intent.vmSizes'),
}
