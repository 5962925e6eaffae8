import {armKey} from '../model/arm-id.js'

/** ARM types whose bodies in the catalogue do not suit the API version that a move stores, by Microsoft's definitions. */
export const UNSUITED_TO_MOVED_VERSION = [
  'Microsoft.DataProtection/backupVaults/backupInstances',
  'Microsoft.Insights/components',
  'Microsoft.Web/sites',
]

export const suitsMovedVersion = (armType: string): boolean =>
  UNSUITED_TO_MOVED_VERSION.every((other) => armKey(other) !== armKey(armType))
