import {foldedInto, setting} from '../../ids/folds.js'
import type {IdRules} from '../../ids/rule.js'

export const ids: IdRules = {
  netapp_account_encryption: foldedInto('netAppAccounts', setting('encryption', 'encryption_key')),
}
