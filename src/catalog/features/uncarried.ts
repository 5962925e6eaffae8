/** One of azurerm's `features` under which it did something that azapi has no way to do. */
export interface UncarriedFeature {
  readonly feature: string
  /** The value under which it did. */
  readonly on: boolean
  readonly isDefault: boolean
  readonly types: readonly string[]
  readonly message: string
  /** Set where the difference would pass unseen, so that the block stays. Otherwise it is a warning. */
  readonly stays?: true
}

const byDefault = (feature: string, types: readonly string[], message: string): UncarriedFeature => ({
  feature,
  on: true,
  isDefault: true,
  types,
  message,
})

const onRequest = (...row: Parameters<typeof byDefault>): UncarriedFeature => ({...byDefault(...row), isDefault: false})

const NOT_RECOVERED =
  'azurerm recovered a soft-deleted one of the same name. Azure will refuse to make it until you recover or purge that.'
const NOT_PURGED = 'azurerm purged it on destroy. azapi leaves it soft-deleted, with its name taken.'
const SCALE_SETS = ['linux_virtual_machine_scale_set', 'windows_virtual_machine_scale_set']

export const UNCARRIED_FEATURES: readonly UncarriedFeature[] = [
  byDefault('key_vault.recover_soft_deleted_key_vaults', ['key_vault'], NOT_RECOVERED),
  byDefault(
    'recovery_services_vaults.recover_soft_deleted_backup_protected_vm',
    ['backup_protected_vm'],
    NOT_RECOVERED,
  ),
  onRequest(
    'recovery_service.purge_protected_items_from_vault_on_destroy',
    ['recovery_services_vault'],
    'azurerm deleted its protected items on destroy. Azure will refuse to delete a vault that has any.',
  ),
  onRequest(
    'application_insights.disable_generated_rule',
    ['application_insights'],
    'azurerm turned off the alert rule that Azure makes with a new component. azapi leaves it on, and behind on destroy.',
  ),
  {
    ...onRequest(
      'servicebus.auto_delete_subscription_default_rule',
      ['servicebus_subscription'],
      "azurerm's features delete the $Default rule of a new subscription. On azapi it would receive every message.",
    ),
    stays: true,
  },

  // The types below convert only with --from-live.
  byDefault('api_management.purge_soft_delete_on_destroy', ['api_management'], NOT_PURGED),
  byDefault('api_management.recover_soft_deleted', ['api_management'], NOT_RECOVERED),
  byDefault('app_configuration.purge_soft_delete_on_destroy', ['app_configuration'], NOT_PURGED),
  byDefault('app_configuration.recover_soft_deleted', ['app_configuration'], NOT_RECOVERED),
  byDefault(
    'key_vault.purge_soft_deleted_hardware_security_modules_on_destroy',
    ['key_vault_managed_hardware_security_module'],
    NOT_PURGED,
  ),
  onRequest(
    'netapp.delete_backups_on_backup_vault_destroy',
    ['netapp_backup_vault'],
    'azurerm deleted its backups on destroy. Azure will refuse to delete a vault that has any.',
  ),
  byDefault(
    'postgresql_flexible_server.restart_server_on_configuration_value_change',
    ['postgresql_flexible_server_configuration'],
    'azurerm restarted the server after a change of a static parameter. With azapi the change waits for a restart.',
  ),
  {
    ...byDefault(
      'subscription.prevent_cancellation_on_destroy',
      ['subscription'],
      'azurerm cancelled the subscription on destroy. azapi deletes only its alias.',
    ),
    on: false,
  },
  byDefault(
    'template_deployment.delete_nested_items_during_deletion',
    ['resource_group_template_deployment'],
    'azurerm deleted what the template had made on destroy. azapi deletes only the record of the deployment.',
  ),
  onRequest(
    'virtual_machine.detach_implicit_data_disk_on_deletion',
    ['virtual_machine_implicit_data_disk_from_source'],
    'azurerm detached the disk on destroy, and kept it.',
  ),
  byDefault(
    'virtual_machine_scale_set.roll_instances_when_required',
    SCALE_SETS,
    'azurerm rolled, and could reimage, the instances after an edit. azapi changes only the model.',
  ),
  byDefault(
    'virtual_machine_scale_set.scale_to_zero_before_deletion',
    SCALE_SETS,
    'azurerm scaled it to zero before a delete, and could force the delete. azapi does neither.',
  ),
]
