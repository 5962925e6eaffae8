import {foldedInto, link} from '../../ids/folds.js'
import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  virtual_desktop_scaling_plan_host_pool_association: foldedInto(
    'scalingPlans',
    link('hostPoolReferences', 'host_pool_id'),
  ),
  virtual_desktop_host_pool_registration_info: keep('secret'),
}
