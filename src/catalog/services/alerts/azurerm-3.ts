import type {Revisions} from '../../revision.js'
import {actionsWith} from './query-alert.js'

export const revisions: Revisions = {
  // It has no argument for an email's subject, and leaves one that is there alone.
  monitor_scheduled_query_rules_alert_v2: {
    body: {'properties.actions': actionsWith('current("properties.actions.actionProperties")')},
  },
}
