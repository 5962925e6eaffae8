import {type IdRules, keep} from '../../ids/rule.js'

export const ids: IdRules = {
  app_configuration_feature: keep('data-plane'),
  app_configuration_key: keep('data-plane'),
}
