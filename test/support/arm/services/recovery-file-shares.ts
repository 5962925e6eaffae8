// Azure Backup discovers an account's shares, and gives each a name of its own.
import {guidFor, ok, type Reply, type Request, type Resource, type Service} from '../service.js'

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

function inquire({path, headers}: Request): Reply {
  const operation = path.replace(/inquire$/i, `operationResults/${guidFor(path, 'operation')}`)
  return {status: 202, body: {}, headers: {location: `https://${headers.host}${operation}`}}
}

export default {
  routes: [
    {method: 'POST', path: /\/protectionContainers\/[^/]+\/inquire$/i, answer: inquire},
    {
      method: 'GET',
      path: /\/backupProtectableItems$/i,
      answer: (_, store) =>
        ok({value: store.ofType('Microsoft.Storage/storageAccounts/fileServices/shares').map(protectable)}),
    },
  ],
} satisfies Service
