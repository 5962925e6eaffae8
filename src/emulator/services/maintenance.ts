import {textAt} from '../document.js'
import type {EmulatedService} from '../service.js'

export default {
  types: {
    'Microsoft.Maintenance/configurationAssignments': {
      // azurerm reads this id without regard to case, and the AVM module for machines states it in lower case.
      computed: (assignment) => ({
        properties: {
          maintenanceConfigurationId: textAt(assignment, 'properties.maintenanceConfigurationId')?.toLowerCase(),
        },
      }),
    },
  },
} satisfies EmulatedService
