import {type IdRules, keep, own} from '../../ids/rule.js'
import {attribute, firstOf, ID, mapped, named, under, upTo} from '../../ids/sources.js'

const NAME = attribute('name')
const ARM_SHAPED_ID = mapped(ID, (id) => (id.startsWith('/') ? id : undefined))

/** Storage ids were data-plane URLs before azurerm 4.9, and still are wherever `storage_account_name` is used. */
function inStorageAccount(accountPath: string) {
  const stated = mapped(firstOf(ARM_SHAPED_ID, attribute('resource_manager_id')), (id) =>
    id.replace('/default/fileshares/', '/default/shares/'),
  )
  return own({
    armId: firstOf(stated, named(attribute('storage_account_id'), accountPath, NAME)),
    namedParent: {argument: 'storage_account_name', type: 'Microsoft.Storage/storageAccounts', path: accountPath},
  })
}

/** azapi turns the URL of a container or a share into an id, but no other. */
const BY_URL = {isOddWhen: 'storage_account_name != null'}

const replicationPolicy = (side: number) => mapped(ID, (id) => id.split(';')[side])

export const ids: IdRules = {
  storage_blob_inventory_policy: own({armId: under(upTo('storageAccounts'), 'inventoryPolicies/default')}),
  storage_container: inStorageAccount('blobServices/default/containers'),
  storage_queue: {...inStorageAccount('queueServices/default/queues'), ...BY_URL},
  storage_share: inStorageAccount('fileServices/default/shares'),
  storage_table: {...inStorageAccount('tableServices/default/tables'), ...BY_URL},
  storage_object_replication: own({
    childType: 'Microsoft.Storage/storageAccounts/objectReplicationPolicies',
    armId: replicationPolicy(0),
    children: {destination_storage_account_id: replicationPolicy(1)},
  }),
  // ARM has the queue service's CORS rules, but not its logging or metrics.
  storage_account_queue_properties: keep('data-plane'),
  storage_account_static_website: keep('data-plane'),
}
