import {foldedInto, setting} from '../../ids/folds.js'
import {type IdRules, keep, own} from '../../ids/rule.js'
import {attribute, firstOf, named} from '../../ids/sources.js'
import {ACCESS_POLICIES} from './azure.js'

function inKeyVault(path: string) {
  return own({
    armId: firstOf(attribute('resource_versionless_id'), named(attribute('key_vault_id'), path, attribute('name'))),
    secret: true,
  })
}

export const ids: IdRules = {
  key_vault_access_policy: {
    ...foldedInto('vaults', setting('accessPolicies', 'object_id', 'application_id')),
    sharedList: {armType: ACCESS_POLICIES, inlineAs: 'access_policy'},
  },
  key_vault_key: inKeyVault('keys'),
  key_vault_secret: inKeyVault('secrets'),
  key_vault_certificate: keep('data-plane'),
}
