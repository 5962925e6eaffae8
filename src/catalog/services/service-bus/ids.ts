import {customerKey, foldedInto} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  servicebus_namespace_customer_managed_key: foldedInto('namespaces', customerKey('encryption')),
}
