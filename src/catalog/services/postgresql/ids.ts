import {type IdRules, own} from '../../ids/rule.js'
import {idPart, under, upTo} from '../../ids/sources.js'

export const ids: IdRules = {
  postgresql_active_directory_administrator: own({armId: under(upTo('servers'), 'administrators/activeDirectory')}),
  postgresql_flexible_server_virtual_endpoint: own({armId: idPart(0)}),
}
