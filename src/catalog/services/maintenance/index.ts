import {caseless, type EquivalencesByType} from '../../arm/equivalence.js'
import type {Entries} from '../../entry.js'
import {words} from '../../idioms/words.js'
import {inProperties, type Replacements} from '../../replacement.js'

const VERSION = '2023-04-01'

const LISTS = {
  linux: words('classifications_to_include package_names_mask_to_exclude package_names_mask_to_include'),
  windows: words('classifications_to_include kb_numbers_to_exclude kb_numbers_to_include'),
}

const PATCH_LISTS = words(`
  classificationsToInclude kbNumbersToExclude kbNumbersToInclude packageNameMasksToExclude packageNameMasksToInclude`)

export const entries: Entries = {
  maintenance_configuration: {
    type: `Microsoft.Maintenance/maintenanceConfigurations@${VERSION}`,
    body: `{
      properties = {
        namespace        = "Microsoft.Maintenance"
        maintenanceScope = scope
        visibility       = visibility
        extensionProperties = kept(merge(
          scope == "InGuestPatch" && in_guest_user_patch_mode != null ? { InGuestPatchMode = in_guest_user_patch_mode } : {},
          properties,
        ))
        maintenanceWindow = kept(one([
          for window in window : {
            startDateTime      = window.start_date_time
            expirationDateTime = window.expiration_date_time
            duration           = window.duration
            timeZone           = window.time_zone
            recurEvery         = window.recur_every
          }
        ]))
        installPatches = kept(one([
          for patches in install_patches : {
            rebootSetting = patches.reboot
            linuxParameters = kept(try([
              for linux in patches.linux : {
                classificationsToInclude  = linux.classifications_to_include
                packageNameMasksToInclude = linux.package_names_mask_to_include
                packageNameMasksToExclude = linux.package_names_mask_to_exclude
              }
            ][0], null))
            windowsParameters = kept(try([
              for windows in patches.windows : {
                classificationsToInclude = windows.classifications_to_include
                kbNumbersToInclude       = windows.kb_numbers_to_include
                kbNumbersToExclude       = windows.kb_numbers_to_exclude
              }
            ][0], null))
          }
        ]))
      }
    }`,
    // `exact` would not watch a map that the code leaves empty.
    deepMaps: {
      path: 'properties.extensionProperties',
      when: 'true',
      query: 'keys(properties.extensionProperties || `{}`)',
      hasOtherKeys: 'join(",", sort(answer)) != join(",", keys(stated))',
    },
    watched: [
      {path: 'properties.maintenanceWindow', keys: words('duration expirationDateTime recurEvery startDateTime')},
      {
        path: 'properties.installPatches',
        keys: ['linuxParameters', 'rebootSetting', 'windowsParameters', ...PATCH_LISTS],
      },
    ],
    defaults: {
      visibility: 'Custom',
      'window.duration': '',
      'window.expiration_date_time': '',
      'window.recur_every': '',
      'install_patches.reboot': '',
      ...Object.fromEntries(
        Object.entries(LISTS).flatMap(([system, names]) =>
          names.map((name) => [`install_patches.${system}.${name}`, []]),
        ),
      ),
    },
  },

  maintenance_assignment_virtual_machine: {
    type: `Microsoft.Maintenance/configurationAssignments@${VERSION}`,
    role: 'maintenance_assignment',
    name: 'basename(maintenance_configuration_id)',
    parent: 'virtual_machine_id',
    // Azure may return no location, which azapi would take for a move to another.
    location: 'unmanaged(location)',
    // Azure returns the configuration's id in lower case.
    body: `{
      properties = {
        maintenanceConfigurationId = lower(maintenance_configuration_id)
        resourceId                 = unmanaged(virtual_machine_id)
      }
    }`,
    unreadable: ['maintenance_configuration_id'],
    attributes: {location: 'region(location)'},
    retryOn: ['It may take a few minutes after starting a VM'],
  },
}

export const replacements: Replacements = {
  maintenance_assignment_virtual_machine: {replacedBy: inProperties('maintenanceConfigurationId')},
}

export const equivalences: EquivalencesByType = {
  'Microsoft.Maintenance/configurationAssignments': caseless(
    ...inProperties('maintenanceConfigurationId', 'resourceId'),
  ),
}
