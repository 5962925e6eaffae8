import {type FactsByType, NEVER_RETURNED, SERVER_SET, serverSet} from '../../arm/fact.js'

const disk = {...serverSet('name', 'diskSizeGB'), deleteOption: 'Detach', managedDisk: serverSet('id')}
const guest = {
  enableVMAgentPlatformUpdates: SERVER_SET,
  patchSettings: {assessmentMode: 'ImageDefault', patchMode: 'ImageDefault'},
  provisionVMAgent: true,
} as const

export const azure: FactsByType = {
  'Microsoft.Compute/virtualMachines': {
    properties: {
      osProfile: {
        ...serverSet('computerName', 'requireGuestProvisionSignal'),
        allowExtensionOperations: true,
        linuxConfiguration: guest,
        windowsConfiguration: {
          ...guest,
          enableAutomaticUpdates: true,
          patchSettings: {assessmentMode: 'ImageDefault', enableHotpatching: false, patchMode: 'AutomaticByOS'},
        },
      },
      diagnosticsProfile: {bootDiagnostics: {enabled: false}},
      extensionsTimeBudget: 'PT1H30M',
      priority: 'Regular',
      userData: NEVER_RETURNED,
      storageProfile: {
        dataDisks: {...disk, toBeDetached: false},
        diskControllerType: SERVER_SET,
        osDisk: {...disk, osType: SERVER_SET, writeAcceleratorEnabled: false},
      },
    },
  },
  'Microsoft.Compute/virtualMachines/runCommands': {properties: {asyncExecution: false}},
  'Microsoft.Compute/availabilitySets': {sku: {name: 'Classic'}},
  'Microsoft.Compute/proximityPlacementGroups': {properties: {proximityPlacementGroupType: 'Standard'}},
  'Microsoft.Compute/disks': {
    properties: {
      ...serverSet('diskIOPSReadWrite', 'diskMBpsReadWrite', 'diskSizeGB', 'tier'),
      creationData: {performancePlus: false},
      optimizedForFrequentAttach: false,
    },
  },
}
