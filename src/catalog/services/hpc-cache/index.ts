import {foldedInto, listItem} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  hpc_cache_access_policy: foldedInto('caches', listItem('securitySettings.accessPolicies')),
}
