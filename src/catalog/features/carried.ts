import type {Mapping} from '../entry.js'
import type {Major} from '../majors.js'

/**
 * An `azapi_resource_action` that runs on destroy. Its mappings read the feature's value as `is_on`, and the parts of
 * the resource's parent as `self_subscription` and `self_group`.
 */
export interface DestroyTimeAction {
  readonly role: string
  /** One that runs after the delete cannot refer to the resource, so its `self` has only a name, a parent and a location. */
  readonly runs: 'after' | 'before'
  readonly comment: string
  readonly when: Mapping
  /** An object of the block's arguments. */
  readonly arguments: Mapping
  /** What replaces the resource and leaves those arguments as they are. */
  readonly renewedBy?: Mapping
}

/** One of azurerm's `features` that made it do more on destroy, and that the new code does too. */
export interface CarriedFeature {
  readonly feature: string
  /** The majors in which it is on by default. */
  readonly onIn: readonly Major[]
  readonly types: readonly string[]
  /** By which a module is told the setting, where its callers may differ. Without one it is then off. */
  readonly input?: {readonly name: string; readonly description: string}
  readonly action?: DestroyTimeAction
  /** The query parameter of the DELETE that it sets to true. */
  readonly parameter?: string
}

const ALL: readonly Major[] = [3, 4, 5]
const MACHINES = ['linux_virtual_machine', 'windows_virtual_machine']

const deletedIn = (namespace: string): string =>
  `/subscriptions/\${self_subscription}/providers/${namespace}/locations/\${region(self.location)}`

export const CARRIED_FEATURES: readonly CarriedFeature[] = [
  {
    feature: 'key_vault.purge_soft_delete_on_destroy',
    onIn: ALL,
    types: ['key_vault'],
    input: {name: 'purge_key_vault_on_destroy', description: 'Whether a key vault is purged when it is destroyed.'},
    action: {
      role: 'purge',
      runs: 'after',
      comment: '# Purges the vault once it is destroyed. While the vault exists, this finds nothing to purge.',
      when: 'is_on && !purge_protection_enabled',
      arguments: `{
        type        = "Microsoft.KeyVault/locations/deletedVaults@2023-07-01"
        resource_id = "${deletedIn('Microsoft.KeyVault')}/deletedVaults/\${self.name}"
        action      = "purge"
      }`,
      renewedBy: 'self.parent_id',
    },
  },
  {
    feature: 'cognitive_account.purge_soft_delete_on_destroy',
    onIn: ALL,
    types: ['ai_services', 'cognitive_account'],
    input: {
      name: 'purge_cognitive_account_on_destroy',
      description: 'Whether a Cognitive Services account is purged when it is destroyed.',
    },
    action: {
      role: 'purge',
      runs: 'after',
      comment: '# Purges the account once it is destroyed. While the account exists, this finds nothing to purge.',
      when: 'is_on',
      arguments: `{
        type        = "Microsoft.CognitiveServices/locations/resourceGroups/deletedAccounts@2025-09-01"
        resource_id = "${deletedIn('Microsoft.CognitiveServices')}/resourceGroups/\${self_group}/deletedAccounts/\${self.name}"
        method      = "DELETE"
      }`,
    },
  },
  {
    feature: 'virtual_machine.delete_os_disk_on_deletion',
    onIn: ALL,
    types: MACHINES,
    input: {name: 'delete_os_disk_on_destroy', description: "Whether a machine's OS disk is deleted with it."},
    action: {
      role: 'os_disk',
      runs: 'before',
      comment:
        '# Runs when it is removed, and has Azure delete the OS disk with the machine. To keep the disk, apply "Detach".',
      // Its removal would run it, so a setting that can change goes into the body. An ephemeral disk goes by itself.
      when: '!present(os_disk.diff_disk_settings)',
      arguments: `{
        type        = "Microsoft.Compute/virtualMachines@2024-03-01"
        resource_id = self.id
        method      = "PATCH"
        body        = { properties = { storageProfile = { osDisk = { deleteOption = is_on ? "Delete" : "Detach" } } } }
      }`,
    },
  },
  {feature: 'virtual_machine.skip_shutdown_and_force_delete', onIn: [], types: MACHINES, parameter: 'forceDeletion'},
  {
    feature: 'log_analytics_workspace.permanently_delete_on_destroy',
    onIn: [3],
    types: ['log_analytics_workspace'],
    parameter: 'force',
  },
  {
    feature: 'machine_learning.purge_soft_deleted_workspace_on_destroy',
    onIn: [],
    types: ['ai_foundry', 'machine_learning_workspace'],
    parameter: 'forceToPurge',
  },
  {feature: 'databricks_workspace.force_delete', onIn: [], types: ['databricks_workspace'], parameter: 'forceDeletion'},
]
