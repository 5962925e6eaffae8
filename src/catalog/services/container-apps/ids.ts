import {foldedInto, setting} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  container_app_environment_custom_domain: foldedInto(
    'managedEnvironments',
    setting('customDomainConfiguration', 'dns_suffix'),
  ),
}
