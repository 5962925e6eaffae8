import type {Entries} from '../../entry.js'

export const entries: Entries = {
  resource_group: {
    type: 'Microsoft.Resources/resourceGroups@2025-04-01',
    parent: 'null',
    body: '{ managedBy = managed_by }',
  },
}
