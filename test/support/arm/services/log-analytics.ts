import {guidFor, keyFor, type Service} from '../service.js'

export default {
  types: {
    'Microsoft.OperationalInsights/workspaces': {
      computed: ({id}) => ({properties: {customerId: guidFor(id, 'customerId')}}),
      actions: {
        sharedKeys: ({id}) => ({primarySharedKey: keyFor(id, 'primary'), secondarySharedKey: keyFor(id, 'secondary')}),
      },
    },
  },
} satisfies Service
