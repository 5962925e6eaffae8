import {type IdRules, keep, own} from '../../ids/rule.js'

export const ids: IdRules = {
  // Named like an association, but an ARM resource of its own.
  management_group_subscription_association: own(),
  resource_management_private_link_association: own(),
  resource_provider_feature_registration: keep('action'),
  resource_provider_registration: keep('action'),
}
