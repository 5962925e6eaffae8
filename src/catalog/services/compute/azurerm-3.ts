import {addedIn} from '../../idioms/added-arguments.js'
import {within} from '../../idioms/within.js'
import type {Revisions} from '../../revision.js'

const PLATFORM_UPDATES = 'vm_agent_platform_updates_enabled'
const ASSESSMENT = addedIn('3.24.0', 'patch_assessment_mode')

// azurerm 3 enforces a default for what 4 leaves alone.
const EXTENSIONS = {'properties.osProfile.allowExtensionOperations': 'allow_extension_operations'}

export const revisions: Revisions = {
  linux_virtual_machine: {
    body: {
      ...EXTENSIONS,
      ...within('properties.osProfile.linuxConfiguration', {
        enableVMAgentPlatformUpdates: PLATFORM_UPDATES,
        'patchSettings.assessmentMode': 'patch_assessment_mode',
        'patchSettings.patchMode': 'patch_mode',
      }),
    },
    defaults: {
      allow_extension_operations: true,
      patch_assessment_mode: 'ImageDefault',
      patch_mode: 'ImageDefault',
      [PLATFORM_UPDATES]: false,
    },
    earlierDefaults: ASSESSMENT,
    ignored: {[PLATFORM_UPDATES]: null},
  },

  managed_disk: {
    body: {
      'properties.encryptionSettingsCollection.enabled': 'settings.enabled',
      'properties.networkAccessPolicy': 'coalesce(network_access_policy, "AllowAll")',
    },
    // The state has no value for the default.
    defaults: {'encryption_settings.enabled': true, network_access_policy: null},
  },

  windows_virtual_machine: {
    body: {
      ...EXTENSIONS,
      'properties.osProfile.windowsConfiguration.patchSettings.enableHotpatching': 'hotpatching_enabled',
    },
    defaults: {
      allow_extension_operations: true,
      hotpatching_enabled: false,
      patch_assessment_mode: 'ImageDefault',
      patch_mode: 'AutomaticByOS',
    },
    earlierDefaults: ASSESSMENT,
    ignored: {[PLATFORM_UPDATES]: 'Azure now sets it by itself, and takes no notice of what it is sent.'},
  },
}
