import {type IdRules, keep, own} from '../../ids/rule.js'
import {idPart} from '../../ids/sources.js'

export const ids: IdRules = {
  // A role assignment in another tenant has that tenant's id appended.
  marketplace_role_assignment: own({armId: idPart(0)}),
  role_assignment: own({armId: idPart(0)}),
  role_definition: own({armId: idPart(0)}),
  pim_active_role_assignment: keep('action'),
  pim_eligible_role_assignment: keep('action'),
  role_management_policy: keep('no-put'),
}
