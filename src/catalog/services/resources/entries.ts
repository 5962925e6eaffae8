import type {Entries} from '../../entry.js'
import {writesWithin} from '../../idioms/waits.js'

export const entries: Entries = {
  resource_group: {
    type: 'Microsoft.Resources/resourceGroups@2025-04-01',
    timeouts: writesWithin(90),
    parent: 'null',
    body: '{ managedBy = managed_by }',
  },
}
