// The `features` of azurerm's provider block, from its source (internal/features) at 3.117, 4.81 and 5.2.

/** A setting under which azurerm refused a delete, or kept what a delete would destroy. */
export interface Safeguard {
  /** A block of `features`, and an argument in it. */
  readonly feature: string
  /** The value that turns the safeguard on. */
  readonly on: boolean
  readonly isDefault: boolean
  /** Without `azurerm_`. */
  readonly types: readonly string[]
  /** What will happen without it. */
  readonly loss: string
  /** Set where azapi's own delete is harmless, and only what the new code adds to it is not. */
  readonly onlyBy?: {
    /** Matches a destroy-time action, given as its type, its method, its action and its body. */
    readonly action?: RegExp
    /** One of the resource's `delete_query_parameters`. */
    readonly parameter?: string
  }
}

const softDeleted = (feature: string, types: readonly string[], onlyBy: Safeguard['onlyBy'], isDefault = false) => ({
  feature,
  on: false,
  isDefault,
  types,
  loss: 'azurerm left it recoverable on destroy, and the new code will purge it.',
  onlyBy,
})

const purgeOf = (type: string): Safeguard['onlyBy'] => ({action: new RegExp(`/${type}@`, 'i')})

const SAFEGUARDS: readonly Safeguard[] = [
  {
    feature: 'resource_group.prevent_deletion_if_contains_resources',
    on: true,
    isDefault: true,
    types: ['resource_group'],
    loss: 'azurerm refuses to delete a group that holds unmanaged resources, and azapi will delete them with it.',
  },
  {
    feature: 'netapp.prevent_volume_destruction',
    on: true,
    isDefault: true,
    types: ['netapp_volume'],
    loss: 'azurerm refuses to delete a NetApp volume, and azapi will delete it.',
  },
  ...['stop', 'suspend'].map((how) => ({
    feature: `recovery_service.vm_backup_${how}_protection_and_retain_data_on_destroy`,
    on: true,
    isDefault: false,
    types: ['backup_protected_vm'],
    loss: 'azurerm kept its backups on destroy, and azapi will delete them.',
  })),
  {
    feature: 'subscription.prevent_cancellation_on_destroy',
    on: true,
    isDefault: false,
    types: ['subscription'],
    loss: 'azurerm did not cancel the subscription on destroy, and the new code will.',
    onlyBy: {action: /\/subscriptions@.*\bcancel\b/i},
  },
  {
    feature: 'virtual_machine.delete_os_disk_on_deletion',
    on: false,
    isDefault: false,
    types: ['linux_virtual_machine', 'windows_virtual_machine'],
    loss: 'azurerm kept its OS disk on destroy, and the new code will delete it.',
    onlyBy: {action: /\/disks@\S+ DELETE|"osDisk":.*"deleteOption":"Delete"/i},
  },
  {
    feature: 'databricks_workspace.force_delete',
    on: false,
    isDefault: true,
    types: ['databricks_workspace'],
    loss: 'azurerm kept its Unity Catalog data on destroy, and the new code will delete that.',
    onlyBy: {parameter: 'forceDeletion'},
  },
  softDeleted('key_vault.purge_soft_delete_on_destroy', ['key_vault'], purgeOf('deletedVaults')),
  softDeleted(
    'key_vault.purge_soft_deleted_hardware_security_modules_on_destroy',
    ['key_vault_managed_hardware_security_module'],
    purgeOf('deletedManagedHSMs'),
  ),
  softDeleted(
    'cognitive_account.purge_soft_delete_on_destroy',
    ['ai_services', 'cognitive_account'],
    purgeOf('deletedAccounts'),
  ),
  softDeleted(
    'app_configuration.purge_soft_delete_on_destroy',
    ['app_configuration'],
    purgeOf('deletedConfigurationStores'),
  ),
  softDeleted('api_management.purge_soft_delete_on_destroy', ['api_management'], purgeOf('deletedservices')),
  softDeleted(
    'log_analytics_workspace.permanently_delete_on_destroy',
    ['log_analytics_workspace'],
    {parameter: 'force'},
    true,
  ),
  softDeleted(
    'machine_learning.purge_soft_deleted_workspace_on_destroy',
    ['ai_foundry', 'machine_learning_workspace'],
    {parameter: 'forceToPurge'},
    true,
  ),
]

export function safeguardsOf(type: string): Safeguard[] {
  return SAFEGUARDS.filter(({types}) => types.includes(type.replace(/^azurerm_/, '')))
}

/** A setting that cannot be told may be either. */
export function mayBeOn(
  {on, isDefault}: Pick<Safeguard, 'isDefault' | 'on'>,
  setting: boolean | 'unknown' | 'unset',
): boolean {
  return setting === 'unset' ? isDefault : setting !== !on
}
