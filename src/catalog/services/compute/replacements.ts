import {filledIn, inProperties, oneWay, type Replacements} from '../../replacement.js'

const OS_DISK = 'properties.storageProfile.osDisk'
const WINDOWS = 'properties.osProfile.windowsConfiguration'
const LINUX = 'properties.osProfile.linuxConfiguration'

const MACHINE = {
  replacedBy: [
    'extendedLocation',
    'plan',
    'zones',
    ...inProperties(
      'availabilitySet',
      'evictionPolicy',
      'osProfile.adminUsername',
      'platformFaultDomain',
      'priority',
      'securityProfile.uefiSettings',
      'storageProfile.imageReference',
    ),
    `${OS_DISK}.diffDiskSettings`,
    `${OS_DISK}.managedDisk.securityProfile`,
  ],
  replacedOnceSet: [
    'properties.osProfile.computerName',
    `${OS_DISK}.managedDisk.id`,
    `${OS_DISK}.managedDisk.storageAccountType`,
    `${OS_DISK}.name`,
  ],
  replacedWhen: {os_disk_name: filledIn(`${OS_DISK}.name`)},
  replacedBySecret: {
    admin_password: 'properties.osProfile.adminPassword',
    custom_data: 'properties.osProfile.customData',
  },
}

export const replacements: Replacements = {
  availability_set: {
    replacedBy: [
      'sku',
      ...inProperties('platformFaultDomainCount', 'platformUpdateDomainCount', 'proximityPlacementGroup'),
    ],
  },
  linux_virtual_machine: {
    ...MACHINE,
    replacedBy: [...MACHINE.replacedBy, `${LINUX}.ssh`],
    replacedOnceSet: [
      ...MACHINE.replacedOnceSet,
      `${LINUX}.disablePasswordAuthentication`,
      `${LINUX}.provisionVMAgent`,
    ],
  },
  managed_disk: {
    replacedBy: [
      'extendedLocation',
      'zones',
      ...inProperties(
        'creationData.createOption',
        'creationData.galleryImageReference',
        'creationData.imageReference',
        'creationData.performancePlus',
        'creationData.sourceResourceId',
        'creationData.storageAccountId',
        'creationData.uploadSizeBytes',
        'hyperVGeneration',
        'securityProfile',
      ),
    ],
    replacedOnceSet: inProperties('creationData.logicalSectorSize', 'creationData.sourceUri'),
    replacedWhen: {
      encrypted: oneWay('properties.encryptionSettingsCollection.enabled'),
      sector_size: filledIn('properties.creationData.logicalSectorSize'),
    },
  },
  proximity_placement_group: {replacedBy: ['zones'], replacedWhen: {intent: oneWay('properties.intent')}},
  virtual_machine_extension: {replacedBy: inProperties('publisher')},
  windows_virtual_machine: {
    ...MACHINE,
    replacedBy: [
      ...MACHINE.replacedBy,
      `${WINDOWS}.additionalUnattendContent`,
      `${WINDOWS}.timeZone`,
      `${WINDOWS}.winRM`,
    ],
    replacedOnceSet: [...MACHINE.replacedOnceSet, `${WINDOWS}.enableAutomaticUpdates`, `${WINDOWS}.provisionVMAgent`],
    replacedBySecret: {
      ...MACHINE.replacedBySecret,
      additional_unattend_content: `${WINDOWS}.additionalUnattendContent`,
    },
  },
}
