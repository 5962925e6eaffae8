import {type FactsByType, serverSet} from '../../arm/fact.js'
import type {Entries} from '../../entry.js'
import {inProperties, type Replacements} from '../../replacement.js'
import {AUTOSCALE} from './autoscale.js'
import {QUERY_ALERT} from './query-alert.js'

export {revisions as azurerm3} from './azurerm-3.js'

export const entries: Entries = {
  monitor_autoscale_setting: AUTOSCALE,
  monitor_scheduled_query_rules_alert_v2: QUERY_ALERT,
}

export const replacements: Replacements = {
  monitor_autoscale_setting: {replacedBy: inProperties('targetResourceUri')},
  monitor_scheduled_query_rules_alert_v2: {replacedBy: inProperties('scopes')},
}

export const azure: FactsByType = {
  'Microsoft.Insights/autoscalesettings': {properties: serverSet('name', 'targetResourceLocation')},
}
