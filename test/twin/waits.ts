/** The types for which azurerm 4.74 waits from half a minute to five, whatever Azure answers. From its source. */
const WAITING = [
  'application_insights',
  String.raw`backup_\w+`,
  String.raw`data_protection_backup_(instance|vault)\w*`,
  String.raw`key_vault\w*`,
  'lb_backend_address_pool_address',
  'management_lock',
  'monitor_diagnostic_setting',
  'mssql_database',
  'private_dns_zone_virtual_network_link',
  'recovery_services_vault',
  'role_definition',
  'servicebus_queue',
  'storage_share',
]
const BLOCK = new RegExp(`^resource "azurerm_(${WAITING.join('|')})"`, 'm')

/** Such code runs apart and first, so that other work fills its waits. A wrong answer costs only time. */
export const waits = (code: string) => BLOCK.test(code)
