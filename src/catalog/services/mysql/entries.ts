import type {Entries} from '../../entry.js'

const SERVERS = 'Microsoft.DBforMySQL/flexibleServers'
const API = '2024-12-30'
const SERVER_BY_NAME = `named("${SERVERS}", server_name, group(resource_group_name))`

export const entries: Entries = {
  mysql_flexible_database: {
    type: `${SERVERS}/databases@${API}`,
    timeouts: {create: 60, delete: 60},
    role: 'database',
    parent: SERVER_BY_NAME,
    // azurerm takes no notice of a character set's case, so neither may the guard.
    body: '{ properties = { charset = lower(charset), collation = collation } }',
    attributes: {charset: 'lower(charset)'},
  },

  mysql_flexible_server_active_directory_administrator: {
    type: `${SERVERS}/administrators@${API}`,
    role: 'entra_administrator',
    name: '"ActiveDirectory"',
    parent: 'server_id',
    body: `{
      properties = {
        administratorType  = "ActiveDirectory"
        identityResourceId = identity_id
        login              = login
        sid                = object_id
        tenantId           = tenant_id
      }
    }`,
  },

  mysql_flexible_server_firewall_rule: {
    type: `${SERVERS}/firewallRules@${API}`,
    role: 'firewall_rule',
    parent: SERVER_BY_NAME,
    body: '{ properties = { startIpAddress = start_ip_address, endIpAddress = end_ip_address } }',
  },
}
