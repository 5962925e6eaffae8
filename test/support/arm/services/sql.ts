import {textAt} from '../document.js'
import {GUID, type Service} from '../service.js'

const SERVERS = 'Microsoft.Sql/servers'

export default {
  types: {
    [SERVERS]: {
      defaults: (server) => ({
        properties: {
          administratorLogin: 'CloudSA0123abcd',
          administrators: textAt(server, 'properties.administrators.sid') && {principalType: 'Group', tenantId: GUID},
        },
      }),
      computed: ({name}) => ({properties: {fullyQualifiedDomainName: `${name}.database.localhost`, state: 'Ready'}}),
      writeOnly: ['properties.administratorLoginPassword'],
      singletons: {
        'connectionPolicies/default': {properties: {connectionType: 'Default'}},
        'sqlVulnerabilityAssessments/default': {properties: {state: 'Disabled'}},
      },
    },
    [`${SERVERS}/databases`]: {
      defaults: {sku: {name: 'GP_Gen5_2'}, properties: {maxSizeBytes: 32 * 2 ** 30}},
      computed: (database) => ({
        properties: {
          collation: textAt(database, 'properties.collation') || 'SQL_Latin1_General_CP1_CI_AS',
          currentServiceObjectiveName: textAt(database, 'sku.name'),
          status: 'Online',
        },
      }),
      writeOnly: ['properties.createMode', 'properties.sampleName'],
      singletons: {
        'backupLongTermRetentionPolicies/default': {
          properties: {weeklyRetention: 'PT0S', monthlyRetention: 'PT0S', yearlyRetention: 'PT0S', weekOfYear: 0},
        },
        'backupShortTermRetentionPolicies/default': {properties: {retentionDays: 7, diffBackupIntervalInHours: 12}},
        'geoBackupPolicies/Default': {properties: {state: 'Enabled'}},
        'securityAlertPolicies/default': {properties: {state: 'Disabled'}},
        'transparentDataEncryption/current': {properties: {state: 'Enabled'}},
      },
    },
    [`${SERVERS}/databases/securityAlertPolicies`]: {writeOnly: ['properties.storageAccountAccessKey']},
    [`${SERVERS}/elasticPools`]: {
      defaults: {properties: {maxSizeBytes: 0}},
      computed: () => ({properties: {state: 'Ready'}}),
    },
    [`${SERVERS}/virtualNetworkRules`]: {computed: () => ({properties: {state: 'Ready'}})},
  },
} satisfies Service
