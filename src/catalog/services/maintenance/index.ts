import {caseless, type EquivalencesByType} from '../../arm/equivalence.js'
import type {Entries} from '../../entry.js'
import {inProperties, type Replacements} from '../../replacement.js'

const VERSION = '2023-04-01'

export const entries: Entries = {
  maintenance_assignment_virtual_machine: {
    type: `Microsoft.Maintenance/configurationAssignments@${VERSION}`,
    role: 'maintenance_assignment',
    name: 'basename(maintenance_configuration_id)',
    parent: 'virtual_machine_id',
    // Azure may return no location, which azapi would take for a move to another.
    location: 'unmanaged(location)',
    // Azure returns the configuration's id in lower case.
    body: `{
      properties = {
        maintenanceConfigurationId = lower(maintenance_configuration_id)
        resourceId                 = unmanaged(virtual_machine_id)
      }
    }`,
    unreadable: ['maintenance_configuration_id'],
    attributes: {location: 'region(location)'},
    retryOn: ['It may take a few minutes after starting a VM'],
  },
}

export const replacements: Replacements = {
  maintenance_assignment_virtual_machine: {replacedBy: inProperties('maintenanceConfigurationId')},
}

export const equivalences: EquivalencesByType = {
  'Microsoft.Maintenance/configurationAssignments': caseless(
    ...inProperties('maintenanceConfigurationId', 'resourceId'),
  ),
}
