import {type FactsByType, serverSet} from '../../arm/fact.js'
import type {Entries} from '../../entry.js'
import {inProperties, type Replacements} from '../../replacement.js'
import {AUTOSCALE} from './autoscale.js'

export const entries: Entries = {
  monitor_autoscale_setting: AUTOSCALE,
}

export const replacements: Replacements = {
  monitor_autoscale_setting: {replacedBy: inProperties('targetResourceUri')},
}

export const azure: FactsByType = {
  'Microsoft.Insights/autoscalesettings': {properties: serverSet('name', 'targetResourceLocation')},
}
