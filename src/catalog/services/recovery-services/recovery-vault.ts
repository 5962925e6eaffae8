import type {Mapping} from '../../entry.js'

const VAULTS = 'Microsoft.RecoveryServices/vaults'

/** The vault's type, or that of a child such as `backupPolicies`, with the API version. */
export function recoveryType(...children: string[]): string {
  return `${[VAULTS, ...children].join('/')}@2025-02-01`
}

export const RECOVERY_VAULT: Mapping = `named("${VAULTS}", recovery_vault_name, group(resource_group_name))`
