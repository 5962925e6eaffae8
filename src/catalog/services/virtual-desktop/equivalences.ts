import {type EquivalencesByType, sets} from '../../arm/equivalence.js'

export const equivalences: EquivalencesByType = {
  'Microsoft.DesktopVirtualization/scalingPlans': sets('properties.schedules.daysOfWeek'),
  'Microsoft.DesktopVirtualization/workspaces': sets('properties.applicationGroupReferences'),
}
