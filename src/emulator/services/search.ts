import {textAt} from '../document.js'
import {type EmulatedService, keyFor} from '../service.js'

export default {
  types: {
    'Microsoft.Search/searchServices': {
      fixed: ['properties.hostingMode'],
      whenFixed: [400, 'BadRequest'],
      defaults: {
        properties: {
          computeType: 'Default',
          disableLocalAuth: false,
          hostingMode: 'Default',
          partitionCount: 1,
          publicNetworkAccess: 'Enabled',
          replicaCount: 1,
        },
      },
      computed: (service) => ({
        properties: {
          encryptionWithCmk: {encryptionComplianceStatus: 'Compliant'},
          endpoint: `https://${service.name}.search.example`,
          hostingMode: /^high/i.test(textAt(service, 'properties.hostingMode') ?? '') ? 'HighDensity' : 'Default',
          status: 'running',
        },
      }),
      actions: {
        listAdminKeys: ({id}) => ({primaryKey: keyFor(id, 'primary'), secondaryKey: keyFor(id, 'secondary')}),
        listQueryKeys: ({id}) => ({value: [{name: 'reader', key: keyFor(id, 'query')}]}),
      },
    },
  },
} satisfies EmulatedService
