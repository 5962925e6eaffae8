import {customerKey, foldedInto} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  kusto_cluster_customer_managed_key: foldedInto('clusters', customerKey('keyVaultProperties')),
}
