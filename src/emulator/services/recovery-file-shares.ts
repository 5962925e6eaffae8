// Azure Backup discovers an account's shares, and gives each a name of its own.
import {type ArmRequest, type EmulatedService, guidFor, ok, type Reply, type Resource} from '../service.js'
import type {Store} from '../store.js'

function protectable({id, name}: Resource) {
  return {
    name: `AzureFileShare;${guidFor(id, 'backup').replaceAll('-', '')}`,
    properties: {
      protectableItemType: 'AzureFileShare',
      friendlyName: name,
      parentContainerFriendlyName: id.split('/')[8],
    },
  }
}

function inquire({path, headers}: ArmRequest): Reply {
  const operation = path.replace(/inquire$/i, `operationResults/${guidFor(path, 'operation')}`)
  return {status: 202, body: {}, headers: {location: `https://${headers.host}${operation}`}}
}

/** azurerm fails unless the answer names an operation. */
function unregister({path, headers}: ArmRequest, store: Store): Reply {
  store.delete(path)
  const operation = path.replace(/backupFabrics\/.*/i, `backupOperationResults/${guidFor(path, 'operation')}`)
  return {...ok({}), headers: {location: `https://${headers.host}${operation}`}}
}

export default {
  routes: [
    {method: 'POST', path: /\/protectionContainers\/[^/]+\/inquire$/i, answer: inquire},
    {method: 'DELETE', path: /\/protectionContainers\/[^/]+$/i, answer: unregister},
    {method: 'GET', path: /\/backupOperationResults\/[^/]+$/i, answer: () => ok({status: 'Succeeded'})},
    {
      method: 'GET',
      path: /\/backupProtectableItems$/i,
      answer: (_, store) =>
        ok({value: store.ofType('Microsoft.Storage/storageAccounts/fileServices/shares').map(protectable)}),
    },
  ],
} satisfies EmulatedService
