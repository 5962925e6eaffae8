import {merge} from '../document.js'
import {whileItHolds} from '../refusals.js'
import {type EmulatedService, ok} from '../service.js'

const VAULTS = 'Microsoft.DataProtection/backupVaults'
const CONFIGURED = 'ProtectionConfigured'

export default {
  types: {
    [`${VAULTS}/backupPolicies`]: {readOnly: ['properties.policyRules.trigger.taggingCriteria.tagInfo.id']},
    [`${VAULTS}/backupInstances`]: {
      uses: ['properties.policyInfo.policyId'],
      fixed: ['properties.dataSourceInfo.resourceID'],
      computed: () => ({properties: {currentProtectionState: CONFIGURED, protectionStatus: {status: CONFIGURED}}}),
    },
    [VAULTS]: {
      presumed: ['backupPolicies'],
      fixed: ['properties.storageSettings.datastoreType', 'properties.storageSettings.type'],
      refuses: whileItHolds('backupInstances', [409, 'CannotDeleteResource']),
    },
  },
  routes: [
    {
      // The type has one value, which the API's schema demands, and which Azure assumes when azurerm leaves it empty.
      method: 'PUT',
      path: /\/backupVaults\/[^/]+\/backupInstances\/[^/]+$/i,
      answer: ({path, body}, store) => ok(store.put(path, merge(body, {properties: {objectType: 'BackupInstance'}}))),
    },
  ],
} satisfies EmulatedService
