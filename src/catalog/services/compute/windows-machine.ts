import type {ResourceEntry} from '../../entry.js'
import {initially} from '../../idioms/initially.js'
import {MACHINE, machineBody, platformPatching} from './virtual-machine.js'

const CONFIGURATION = 'properties.osProfile.windowsConfiguration'

/** As `initially`, for an argument that has two names. */
const AUTOMATIC_UPDATES = `written(enable_automatic_updates) || written(automatic_updates_enabled) ? live(
  enable_automatic_updates != null ? enable_automatic_updates : automatic_updates_enabled,
  coalesce(current("${CONFIGURATION}.enableAutomaticUpdates"), true)
) : unmanaged(true)`

export const WINDOWS_VIRTUAL_MACHINE: ResourceEntry = {
  ...MACHINE,
  body: machineBody(
    'Windows',
    `windowsConfiguration = {
      provisionVMAgent       = ${initially('true', `${CONFIGURATION}.provisionVMAgent`, 'provision_vm_agent')}
      enableAutomaticUpdates = ${AUTOMATIC_UPDATES}
      timeZone               = timezone
      winRM = {
        listeners = [for listener in winrm_listener : { protocol = listener.protocol, certificateUrl = listener.certificate_url }]
      }
      additionalUnattendContent = [
        for entry in additional_unattend_content : {
          passName      = "OobeSystem"
          componentName = "Microsoft-Windows-Shell-Setup"
          settingName   = entry.setting
        }
      ]
      patchSettings = {
        patchMode                   = patch_mode
        assessmentMode              = patch_assessment_mode
        enableHotpatching           = ${initially('false', 'properties.osProfile.windowsConfiguration.patchSettings.enableHotpatching', 'hotpatching_enabled')}
        automaticByPlatformSettings = ${platformPatching('windows')}
      }
    }
    secrets = [
      for vault in secret : {
        sourceVault = { id = vault.key_vault_id }
        vaultCertificates = [
          for certificate in vault.certificate : { certificateUrl = certificate.url, certificateStore = certificate.store }
        ]
      }
    ]`,
  ),
  secretBody: `{
    properties = {
      osProfile = os_managed_disk_id != null ? null : {
        adminPassword = admin_password
        customData    = custom_data
        windowsConfiguration = {
          additionalUnattendContent = [for entry in additional_unattend_content : { content = entry.content }]
        }
      }
    }
  }`,
  locals: {...MACHINE.locals, automatic_updates: 'coalesce(enable_automatic_updates, automatic_updates_enabled, true)'},
  attributes: {
    ...MACHINE.attributes,
    hotpatching_enabled: 'coalesce(hotpatching_enabled, false)',
    automatic_updates_enabled: 'os_managed_disk_id != null ? null : automatic_updates',
    enable_automatic_updates: 'os_managed_disk_id != null ? null : automatic_updates',
  },
}
