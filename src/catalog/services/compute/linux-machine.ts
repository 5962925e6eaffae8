import type {ResourceEntry} from '../../entry.js'
import {initially} from '../../idioms/initially.js'
import {ifProvisioned, MACHINE, machineBody, platformPatching} from './virtual-machine.js'

const onAtFirst = (key: string, argument: string) =>
  initially('true', `properties.osProfile.linuxConfiguration.${key}`, argument)

const patching = (key: string, argument: string) =>
  initially('"ImageDefault"', `properties.osProfile.linuxConfiguration.patchSettings.${key}`, argument)

export const LINUX_VIRTUAL_MACHINE: ResourceEntry = {
  ...MACHINE,
  body: machineBody(
    'Linux',
    `linuxConfiguration = {
      disablePasswordAuthentication = ${onAtFirst('disablePasswordAuthentication', 'disable_password_authentication')}
      provisionVMAgent              = ${onAtFirst('provisionVMAgent', 'provision_vm_agent')}
      ssh = {
        publicKeys = [for key in admin_ssh_key : { path = "/home/\${key.username}/.ssh/authorized_keys", keyData = key.public_key }]
      }
      patchSettings = {
        patchMode                   = ${patching('patchMode', 'patch_mode')}
        assessmentMode              = ${patching('assessmentMode', 'patch_assessment_mode')}
        automaticByPlatformSettings = ${platformPatching('linux')}
      }
    }
    secrets = [
      for vault in secret : {
        sourceVault       = { id = vault.key_vault_id }
        vaultCertificates = [for certificate in vault.certificate : { certificateUrl = certificate.url }]
      }
    ]`,
  ),
  // Null leaves password sign-in as it is. A password that went with it would make the guard replace the machine.
  secretBody: `{
    properties = {
      osProfile = os_managed_disk_id != null ? null : {
        adminPassword = disable_password_authentication == true ? null : admin_password
        customData    = custom_data
      }
    }
  }`,
  attributes: {
    ...MACHINE.attributes,
    disable_password_authentication: ifProvisioned('coalesce(disable_password_authentication, true)'),
    patch_assessment_mode: 'os_managed_disk_id != null ? null : coalesce(patch_assessment_mode, "ImageDefault")',
    patch_mode: 'os_managed_disk_id != null ? null : coalesce(patch_mode, "ImageDefault")',
  },
}
