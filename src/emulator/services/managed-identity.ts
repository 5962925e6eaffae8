import {type EmulatedService, GUID, guidFor} from '../service.js'

export default {
  types: {
    'Microsoft.ManagedIdentity/userAssignedIdentities': {
      defaults: {properties: {isolationScope: 'None'}},
      computed: ({id}) => ({
        properties: {clientId: guidFor(id, 'clientId'), principalId: guidFor(id, 'principalId'), tenantId: GUID},
      }),
    },
  },
} satisfies EmulatedService
