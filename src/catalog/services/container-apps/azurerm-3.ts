import type {Revisions} from '../../revision.js'
import {FOLDED_DOMAINS} from './app.js'

export const revisions: Revisions = {
  container_app: {
    body: {
      'properties.configuration.ingress.customDomains': `concat(
        [
          for domain in entry.custom_domain : {
            name          = domain.name
            bindingType   = domain.certificate_binding_type
            certificateId = domain.certificate_id
          }
        ],
        ${FOLDED_DOMAINS},
      )`,
    },
    defaults: {
      'ingress.custom_domain.certificate_binding_type': 'Disabled',
      max_inactive_revisions: null,
      'template.container.readiness_probe.initial_delay': null,
      'template.container.startup_probe.initial_delay': null,
      'template.cooldown_period_in_seconds': null,
      'template.polling_interval_in_seconds': null,
    },
  },
}
