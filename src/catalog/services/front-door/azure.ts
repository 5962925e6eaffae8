import {type EquivalencesByType, sets} from '../../arm/equivalence.js'
import {type FactsByType, serverSet} from '../../arm/fact.js'

const PROFILES = 'Microsoft.Cdn/profiles'

export const azure: FactsByType = {
  [PROFILES]: {properties: {logScrubbing: {state: 'Disabled'}}},
  // The target's owner approves the link.
  [`${PROFILES}/originGroups/origins`]: {properties: {sharedPrivateLinkResource: serverSet('status')}},
}

export const equivalences: EquivalencesByType = {
  [PROFILES]: {'properties.logScrubbing.scrubbingRules': {isSet: true, keyedBy: ['matchVariable']}},
  [`${PROFILES}/afdEndpoints/routes`]: sets('properties.supportedProtocols'),
}
