import {enabled} from '../../idioms/enabled.js'
import type {Revisions} from '../../revision.js'

const IS_ENABLED = 'coalesce(enabled, health_probes_enabled)'

/** With neither name it makes the origin disabled, and then leaves the switch alone. */
const ORIGIN_STATE = `live(
  ${IS_ENABLED} == null ? null : (${enabled(IS_ENABLED)}),
  coalesce(current("properties.enabledState"), "Disabled")
)`

const AS_SENT = 'self.body.properties.enabledState == "Enabled"'

export const revisions: Revisions = {
  cdn_frontdoor_origin: {
    body: {'properties.enabledState': ORIGIN_STATE},
    defaults: {enabled: null},
    attributes: {enabled: AS_SENT, health_probes_enabled: AS_SENT},
  },
  // It has no argument for log scrubbing, and its updates leave that alone.
  cdn_frontdoor_profile: {body: {'properties.logScrubbing': 'live(null)'}},
}
