import {foldedInto, setting} from '../../ids/folds.js'
import {type IdRules, keep, own} from '../../ids/rule.js'
import {ID, mapped} from '../../ids/sources.js'

/** azurerm 3 ended these ids on `/policies/xml` or `/policies/policy`; azurerm 4 uses the parent's id. */
const apiManagementPolicy = own({
  armId: mapped(ID, (id) => `${id.replace(/\/policies\/(xml|policy)$/, '')}/policies/policy`),
})

const API_HOSTS = ['developer_portal', 'gateway', 'management', 'portal', 'scm'].map((block) => `${block}.host_name`)

export const ids: IdRules = {
  api_management_api_operation_policy: apiManagementPolicy,
  api_management_api_policy: apiManagementPolicy,
  api_management_policy: apiManagementPolicy,
  api_management_product_policy: apiManagementPolicy,
  api_management_workspace_policy: apiManagementPolicy,
  api_management_custom_domain: foldedInto('service', setting('hostnameConfigurations', ...API_HOSTS)),
  api_management_gateway_api: keep('no-get'),
  api_management_group_user: keep('no-get'),
  api_management_notification_recipient_email: keep('no-get'),
  api_management_notification_recipient_user: keep('no-get'),
  api_management_product_api: keep('no-get'),
  api_management_product_group: keep('no-get'),
}
