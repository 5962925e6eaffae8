import {foldedInto, listItem} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  palo_alto_local_rulestack_outbound_trust_certificate_association: foldedInto(
    'localRulestacks',
    listItem('securityServices'),
  ),
  palo_alto_local_rulestack_outbound_untrust_certificate_association: foldedInto(
    'localRulestacks',
    listItem('securityServices'),
  ),
}
