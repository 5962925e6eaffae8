import {type IdRules, keep, own} from '../../ids/rule.js'
import {allOf, attribute, idPart} from '../../ids/sources.js'

export const ids: IdRules = {
  // A role assignment in another tenant has that tenant's id appended.
  marketplace_role_assignment: own({armId: idPart(0)}),
  // A delegation adds its tenant to the id. Most modules only pass one through, and their assignments must still move.
  role_assignment: own({armId: idPart(0), isOddWhen: '!possible(delegated_managed_identity_resource_id == null)'}),
  // Azure files a role under its subscription or tenant, and serves it wherever it can be assigned.
  role_definition: own({armId: idPart(0), scopes: allOf(idPart(1), attribute('assignable_scopes'))}),
  pim_active_role_assignment: keep('action'),
  pim_eligible_role_assignment: keep('action'),
  role_management_policy: keep('no-put'),
}
