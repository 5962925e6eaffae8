import type {Entries} from '../../entry.js'
import {ACCOUNT_ENTRIES} from './account.js'
import {DATA_ENTRIES} from './data.js'
import {MANAGEMENT_POLICY} from './management-policy.js'
import {storageType} from './types.js'

const PERMISSIONS = Object.entries({read: 'r', write: 'w', delete: 'd', list: 'l', create: 'c'})
const letters = PERMISSIONS.map(([name, letter]) => `scope.permissions.${name} ? "${letter}" : ""`)

export const entries: Entries = {
  ...ACCOUNT_ENTRIES,
  ...DATA_ENTRIES,
  storage_management_policy: MANAGEMENT_POLICY,

  storage_account_local_user: {
    type: storageType('localUsers'),
    role: 'local_user',
    parent: 'storage_account_id',
    body: `{
      properties = {
        homeDirectory  = home_directory
        hasSshKey      = ssh_key_enabled
        hasSshPassword = ssh_password_enabled
        permissionScopes = [
          for scope in permission_scope : {
            service      = scope.service
            resourceName = scope.resource_name
            permissions  = join("", [${letters.join(', ')}])
          }
        ]
      }
    }`,
    // Azure never returns the keys, so in `body` they would differ for ever.
    secretBody: `{
      properties = {
        sshAuthorizedKeys = [
          for authorized in ssh_authorized_key : { key = authorized.key, description = kept(authorized.description) }
        ]
      }
    }`,
    watched: ['properties.homeDirectory', 'properties.permissionScopes'],
    defaults: {
      'ssh_authorized_key.description': '',
      ssh_key_enabled: false,
      ssh_password_enabled: false,
      ...Object.fromEntries(PERMISSIONS.map(([name]) => [`permission_scope.permissions.${name}`, false])),
    },
    staysWhen: {ssh_password_enabled: 'It may have a password, and azapi makes none for a new user.'},
    attributes: {sid: 'sensitive(self.output.properties.sid)'},
  },
}
