import {type IdRules, own} from '../../ids/rule.js'
import {ID, under} from '../../ids/sources.js'

export const ids: IdRules = {
  eventgrid_partner_configuration: own({
    armId: under(ID, 'providers/Microsoft.EventGrid/partnerConfigurations/default'),
  }),
}
