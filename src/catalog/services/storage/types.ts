const STORAGE_API = '2025-01-01'

export const ACCOUNTS = 'Microsoft.Storage/storageAccounts'

/** The account's type, or that of a child such as `blobServices/containers`, with the API version. */
export function storageType(...children: string[]): string {
  return `${[ACCOUNTS, ...children].join('/')}@${STORAGE_API}`
}
