import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  cdn_frontdoor_custom_domain_association: keep('action'),
  frontdoor_custom_https_configuration: keep('action'),
}
