import {customerKey, foldedInto} from '../../ids/folds.js'
import {type IdRules, keep, own} from '../../ids/rule.js'
import {attribute, firstOf, named, upTo} from '../../ids/sources.js'

export const ids: IdRules = {
  log_analytics_workspace_table: own({
    armId: firstOf(upTo('tables'), named(attribute('workspace_id'), 'tables', attribute('name'))),
  }),
  // Named like an association, but an ARM resource of its own.
  monitor_data_collection_rule_association: own(),
  log_analytics_cluster_customer_managed_key: foldedInto('clusters', customerKey('keyVaultProperties')),
  // Its id ends on a GUID that the API takes as a query parameter.
  application_insights_analytics_item: keep('no-get'),
  application_insights_api_key: keep('secret'),
}
