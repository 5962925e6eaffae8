import type {ResourceEntry} from '../../entry.js'
import {ifProvisioned, MACHINE, machineBody, PLATFORM_PATCHING} from './virtual-machine.js'

export const LINUX_VIRTUAL_MACHINE: ResourceEntry = {
  ...MACHINE,
  body: machineBody(
    'Linux',
    `linuxConfiguration = {
      disablePasswordAuthentication = disable_password_authentication
      provisionVMAgent              = provision_vm_agent
      ssh = {
        publicKeys = [for key in admin_ssh_key : { path = "/home/\${key.username}/.ssh/authorized_keys", keyData = key.public_key }]
      }
      patchSettings = {
        patchMode                   = patch_mode
        assessmentMode              = patch_assessment_mode
        automaticByPlatformSettings = ${PLATFORM_PATCHING}
      }
    }
    secrets = [
      for vault in secret : {
        sourceVault       = { id = vault.key_vault_id }
        vaultCertificates = [for certificate in vault.certificate : { certificateUrl = certificate.url }]
      }
    ]`,
  ),
  secretBody: `{
    properties = {
      osProfile = os_managed_disk_id != null ? null : {
        adminPassword = disable_password_authentication ? null : admin_password
        customData    = custom_data
      }
    }
  }`,
  defaults: {
    ...MACHINE.defaults,
    disable_password_authentication: true,
    patch_assessment_mode: 'ImageDefault',
    patch_mode: 'ImageDefault',
  },
  attributes: {
    ...MACHINE.attributes,
    ...ifProvisioned('disable_password_authentication', 'patch_assessment_mode', 'patch_mode'),
  },
}
