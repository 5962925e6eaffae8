import {vaultUrlOf} from '../../idioms/key-url.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  automation_account: {
    body: {'properties.encryption.keyVaultProperties.keyvaultUri': vaultUrlOf('key.key_vault_key_id')},
  },
}
