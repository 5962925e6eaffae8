import {type IdRules, own} from '../../ids/rule.js'
import {ID, under} from '../../ids/sources.js'
import {inProperties, type Replacements} from '../../replacement.js'

export {entries} from './entries.js'

export const ids: IdRules = {
  eventgrid_partner_configuration: own({
    armId: under(ID, 'providers/Microsoft.EventGrid/partnerConfigurations/default'),
  }),
}

export const replacements: Replacements = {
  eventgrid_system_topic: {
    replacedBy: inProperties('topicType'),
    // azurerm ignores a change of its letter case.
    replacedWhen: {source: {of: 'properties.source', is: 'value == null ? null : lower(value)', mayAbstain: true}},
  },
  eventgrid_topic: {replacedBy: inProperties('inputSchema', 'inputSchemaMapping')},
}
