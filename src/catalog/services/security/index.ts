import {type IdRules, own} from '../../ids/rule.js'
import {under, upTo} from '../../ids/sources.js'

export const ids: IdRules = {
  security_center_storage_defender: own({
    armId: under(upTo('storageAccounts'), 'providers/Microsoft.Security/defenderForStorageSettings/current'),
  }),
}
