import {foldedInto, link} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  communication_service_email_domain_association: foldedInto(
    'communicationServices',
    link('linkedDomains', 'email_service_domain_id'),
  ),
}
