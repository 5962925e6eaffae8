import {type EmulatedService, guidFor} from '../service.js'

export default {
  types: {
    'Microsoft.Automation/automationAccounts': {
      // azurerm sends the source alone to take a key away, and then expects to read none.
      replacedByPatch: ['properties.encryption'],
      computed: ({id}) => ({
        properties: {automationHybridServiceUrl: `https://${guidFor(id, 'hybrid')}.jrds.azure-automation.example`},
      }),
    },
  },
} satisfies EmulatedService
