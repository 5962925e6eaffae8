import {customerKey, foldedInto} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  data_factory_customer_managed_key: foldedInto('factories', customerKey('encryption')),
}
