import {type IdRules, keep} from '../../ids/rule.js'

export {revisions as azurerm3} from './azurerm-3.js'
export {azure, equivalences} from './azure.js'
export {entries, replacements} from './entries.js'

export const ids: IdRules = {
  cdn_frontdoor_custom_domain_association: keep('action'),
  frontdoor_custom_https_configuration: keep('action'),
}
