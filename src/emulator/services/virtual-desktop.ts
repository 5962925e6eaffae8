import {textAt} from '../document.js'
import type {EmulatedService, Resource} from '../service.js'
import type {Store} from '../store.js'

const DESKTOPS = 'Microsoft.DesktopVirtualization'

/** Azure makes a group of desktops with its one desktop, which azurerm then names. */
function makeDesktop(group: Resource, store: Store): void {
  const id = `${group.id}/desktops/sessionDesktop`
  if (textAt(group, 'properties.applicationGroupType') === 'Desktop' && !store.get(id)) store.make(id, {})
}

export default {
  types: {
    [`${DESKTOPS}/applicationGroups`]: {
      needs: ['properties.hostPoolArmPath'],
      fixed: ['properties.applicationGroupType', 'properties.hostPoolArmPath'],
      written: makeDesktop,
    },
    [`${DESKTOPS}/hostPools`]: {fixed: ['properties.hostPoolType']},
    [`${DESKTOPS}/workspaces`]: {defaults: {properties: {applicationGroupReferences: []}}},
  },
} satisfies EmulatedService
