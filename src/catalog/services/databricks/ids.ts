import {customerKey, foldedInto} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  databricks_workspace_customer_managed_key: foldedInto('workspaces', customerKey('parameters.encryption')),
  databricks_workspace_root_dbfs_customer_managed_key: foldedInto('workspaces', customerKey('parameters.encryption')),
}
