import {foldedInto, listItem, setting} from '../../ids/folds.js'
import {type IdRules, keep} from '../../ids/rule.js'
import {attribute, firstOf, ID_NAME} from '../../ids/sources.js'

const iotHubEndpoint = foldedInto('iotHubs', listItem('routing.endpoints'))

export const ids: IdRules = {
  iothub_endpoint_cosmosdb_account: iotHubEndpoint,
  iothub_endpoint_eventhub: iotHubEndpoint,
  iothub_endpoint_servicebus_queue: iotHubEndpoint,
  iothub_endpoint_servicebus_topic: iotHubEndpoint,
  iothub_endpoint_storage_container: iotHubEndpoint,
  iothub_enrichment: foldedInto('iotHubs', listItem('routing.enrichments', firstOf(attribute('key'), ID_NAME))),
  iothub_fallback_route: foldedInto('iotHubs', setting('routing.fallbackRoute', 'endpoint_names')),
  iothub_file_upload: foldedInto('iotHubs', setting('storageEndpoints', 'container_name')),
  iothub_route: foldedInto('iotHubs', listItem('routing.routes')),
  iothub_dps_shared_access_policy: keep('secret'),
  iothub_shared_access_policy: keep('secret'),
}
