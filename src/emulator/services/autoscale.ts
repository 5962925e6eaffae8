import {objectsAt} from '../document.js'
import type {EmulatedService} from '../service.js'

export default {
  types: {
    'Microsoft.Insights/autoscaleSettings': {
      // azurerm sends "scale". Microsoft's definitions have this one value for it.
      computed: (setting) => ({
        properties: {
          notifications: objectsAt(setting, 'properties.notifications').map((one) => ({...one, operation: 'Scale'})),
        },
      }),
    },
  },
} satisfies EmulatedService
