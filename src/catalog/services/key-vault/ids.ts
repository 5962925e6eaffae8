import {type IdRules, keep, own} from '../../ids/rule.js'
import {attribute, firstOf, named} from '../../ids/sources.js'

function inKeyVault(path: string) {
  return own({
    armId: firstOf(attribute('resource_versionless_id'), named(attribute('key_vault_id'), path, attribute('name'))),
    secret: true,
  })
}

export const ids: IdRules = {
  key_vault_key: inKeyVault('keys'),
  key_vault_secret: inKeyVault('secrets'),
  key_vault_certificate: keep('data-plane'),
}
