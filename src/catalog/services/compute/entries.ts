import type {Entries, Mapping} from '../../entry.js'
import {locationLookup} from '../../idioms/lookups.js'
import {writesWithin} from '../../idioms/waits.js'
import {link} from '../../ids/folds.js'
import {MANAGED_DISK} from './disk.js'
import {LINUX_VIRTUAL_MACHINE} from './linux-machine.js'
import {WINDOWS_VIRTUAL_MACHINE} from './windows-machine.js'

function blobIdentity(block: string): Mapping {
  return `one([for identity in ${block} : { clientId = identity.client_id, objectId = identity.object_id }])`
}

const HAS_SECRETS = [
  'error_blob_managed_identity',
  'output_blob_managed_identity',
  'protected_parameter',
  'run_as_password',
  'source.script_uri_managed_identity',
]
  .map((secret) => `present(${secret})`)
  .join(' || ')

export const entries: Entries = {
  availability_set: {
    type: 'Microsoft.Compute/availabilitySets@2024-11-01',
    body: `{
      sku = optional(managed ? { name = "Aligned" } : null)
      properties = {
        platformFaultDomainCount  = platform_fault_domain_count
        platformUpdateDomainCount = platform_update_domain_count
        proximityPlacementGroup   = ref(proximity_placement_group_id)
      }
    }`,
    defaults: {managed: true, platform_fault_domain_count: 3, platform_update_domain_count: 5},
  },

  dev_test_global_vm_shutdown_schedule: {
    type: 'Microsoft.DevTestLab/schedules@2018-09-15',
    role: 'shutdown_schedule',
    // Azure takes a machine's schedule only under this name, and in the machine's own resource group.
    name: '"shutdown-computevm-${basename(virtual_machine_id)}"',
    parent: 'join("/", slice(split("/", virtual_machine_id), 0, 5))',
    body: `{
      properties = {
        taskType         = "ComputeVmShutdownTask"
        targetResourceId = virtual_machine_id
        status           = enabled ? "Enabled" : "Disabled"
        dailyRecurrence  = { time = daily_recurrence_time }
        timeZoneId       = timezone
        notificationSettings = {
          status         = notification_settings.enabled ? "Enabled" : "Disabled"
          timeInMinutes  = notification_settings.time_in_minutes
          emailRecipient = notification_settings.email
          webhookUrl     = notification_settings.webhook_url
        }
      }
    }`,
    watched: ['properties.notificationSettings.emailRecipient', 'properties.notificationSettings.webhookUrl'],
    defaults: {
      enabled: true,
      'notification_settings.email': '',
      'notification_settings.time_in_minutes': 30,
      'notification_settings.webhook_url': '',
    },
  },

  linux_virtual_machine: LINUX_VIRTUAL_MACHINE,

  managed_disk: MANAGED_DISK,

  proximity_placement_group: {
    type: 'Microsoft.Compute/proximityPlacementGroups@2024-11-01',
    body: `{
      zones      = zone == null ? null : [zone]
      properties = { intent = present(allowed_vm_sizes) ? { vmSizes = allowed_vm_sizes } : null }
    }`,
  },

  ssh_public_key: {
    type: 'Microsoft.Compute/sshPublicKeys@2024-11-01',
    timeouts: writesWithin(45),
    body: '{ properties = { publicKey = public_key } }',
  },

  virtual_machine_data_disk_attachment: {
    foldsInto: ['linux_virtual_machine', 'windows_virtual_machine'],
    owner: 'virtual_machine_id',
    value: link('storageProfile.dataDisks', 'managed_disk_id'),
    holds: 'managed_disk',
    defaults: {create_option: 'Attach', write_accelerator_enabled: false},
    attributes: {id: '"${virtual_machine_id}/dataDisks/${basename(managed_disk_id)}"'},
  },

  virtual_machine_extension: {
    type: 'Microsoft.Compute/virtualMachines/extensions@2024-11-01',
    role: 'extension',
    parent: 'virtual_machine_id',
    // The lookup is unknown while the machine has a change pending, which must not replace the extension.
    location: 'locationOf(virtual_machine_id, unmanaged(lookup.machine.output.location))',
    // Azure returns no settings as an empty object, from which null would differ for ever.
    body: `{
      properties = {
        publisher                = publisher
        type                     = type
        typeHandlerVersion       = type_handler_version
        autoUpgradeMinorVersion  = auto_upgrade_minor_version
        enableAutomaticUpgrade   = automatic_upgrade_enabled
        suppressFailures         = failure_suppression_enabled
        provisionAfterExtensions = provision_after_extensions
        settings                 = written(settings) ? jsondecode(coalesce(settings, "{}")) : kept({})
        protectedSettingsFromKeyVault = one([
          for vault in protected_settings_from_key_vault : { secretUrl = vault.secret_url, sourceVault = { id = vault.source_vault_id } }
        ])
      }
    }`,
    secretBody:
      '{ properties = { protectedSettings = protected_settings == null ? null : jsondecode(protected_settings) } }',
    deepMaps: {
      path: 'properties.settings',
      when: 'true',
      query: 'properties.settings || `{}`',
      hasOtherKeys: 'jsonencode(answer) != jsonencode(stated)',
    },
    watched: ['properties.protectedSettingsFromKeyVault.secretUrl', 'properties.provisionAfterExtensions'],
    defaults: {auto_upgrade_minor_version: false, automatic_upgrade_enabled: false, failure_suppression_enabled: false},
    lookups: {machine: locationLookup('Microsoft.Compute/virtualMachines@2024-11-01', 'virtual_machine_id')},
    attributes: {settings: 'settings == null ? "{}" : jsonencode(jsondecode(settings))'},
  },

  virtual_machine_run_command: {
    type: 'Microsoft.Compute/virtualMachines/runCommands@2024-11-01',
    role: 'run_command',
    parent: 'virtual_machine_id',
    // azurerm gives the script its own create timeout. A command that exists keeps the one that it has.
    body: `{
      properties = {
        source = {
          commandId = source.command_id
          script    = source.script
          scriptUri = source.script_uri
        }
        parameters                      = [for entry in parameter : { name = entry.name, value = entry.value }]
        runAsUser                       = run_as_user
        outputBlobUri                   = output_blob_uri
        errorBlobUri                    = error_blob_uri
        asyncExecution                  = unmanaged(false)
        timeoutInSeconds                = unmanaged(1800)
        treatFailureAsDeploymentFailure = unmanaged(true)
      }
    }`,
    secretBody: `{
      properties = {
        source                    = optional(present(source.script_uri_managed_identity) ? { scriptUriManagedIdentity = ${blobIdentity('source.script_uri_managed_identity')} } : null)
        protectedParameters       = [for entry in protected_parameter : { name = entry.name, value = entry.value }]
        runAsPassword             = run_as_password
        outputBlobManagedIdentity = ${blobIdentity('output_blob_managed_identity')}
        errorBlobManagedIdentity  = ${blobIdentity('error_blob_managed_identity')}
      }
    }`,
    watched: ['properties.runAsUser'],
    defaults: {error_blob_uri: '', output_blob_uri: '', run_as_user: ''},
    warnsWhen: {
      [HAS_SECRETS]: 'The first apply writes the command to send its secrets, and Azure may then run the script again.',
    },
  },

  windows_virtual_machine: WINDOWS_VIRTUAL_MACHINE,
}
