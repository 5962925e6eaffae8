import {at} from '../document.js'
import {type EmulatedService, guidFor, keyFor} from '../service.js'

const WORKSPACES = 'Microsoft.OperationalInsights/workspaces'

export default {
  types: {
    [WORKSPACES]: {
      defaults: {properties: {sku: {name: 'PerGB2018'}}},
      computed: (workspace) => ({
        properties: {
          customerId: guidFor(workspace.id, 'customerId'),
          // azurerm sends 0 for "not set".
          retentionInDays: at(workspace, 'properties.retentionInDays') || 30,
        },
      }),
      actions: {
        sharedKeys: ({id}) => ({primarySharedKey: keyFor(id, 'primary'), secondarySharedKey: keyFor(id, 'secondary')}),
      },
    },
    [`${WORKSPACES}/linkedStorageAccounts`]: {computed: ({name}) => ({properties: {dataSourceType: name}})},
    'Microsoft.OperationsManagement/solutions': {status: {PUT: 201}},
  },
} satisfies EmulatedService
