import {foldedInto, setting} from '../../ids/folds.js'
import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  iotcentral_application_network_rule_set: foldedInto(
    'iotApps',
    setting('networkRuleSets', 'default_action', 'ip_rule.ip_mask'),
  ),
  iotcentral_organization: keep('data-plane'),
}
