import {call, literal, template, tuple} from '../../convert/term/build.js'
import {GUID} from '../../emulator/service.js'
import type {Expression} from '../../hcl/syntax.js'

export const MADE_UP_TEXT = 'standin'

const GROUP = `/subscriptions/${GUID}/resourceGroups/${MADE_UP_TEXT}`
const NETWORK = `${GROUP}/providers/Microsoft.Network/virtualNetworks/${MADE_UP_TEXT}`

/** By the name of an attribute. The address is one of those that RFC 5737 keeps for documentation. */
const BY_NAME: readonly (readonly [RegExp, number | string])[] = [
  [/subnet_(resource_)?id$/, `${NETWORK}/subnets/${MADE_UP_TEXT}`],
  [/(network|vnet)_(resource_)?id$/, NETWORK],
  [/(resource_group|rg)_(resource_)?id$/, GROUP],
  [/workspace_(resource_)?id$/, `${GROUP}/providers/Microsoft.OperationalInsights/workspaces/${MADE_UP_TEXT}`],
  [/vault_(resource_)?id$/, `${GROUP}/providers/Microsoft.KeyVault/vaults/${MADE_UP_TEXT}`],
  [/storage_account_(resource_)?id$/, `${GROUP}/providers/Microsoft.Storage/storageAccounts/${MADE_UP_TEXT}`],
  [/(subscription|tenant)_id$/, GUID],
  [/(location|region)$/, 'westeurope'],
  [/(^|_)(body|ip|ip_address)$/, '203.0.113.1'],
  [/^status_code$/, 200],
]

/** A value that the name suggests. Two that have different `owners` get different GUIDs, as two principals must. */
export function madeUpValue(name: string, owners: readonly (Expression | string)[]): Expression {
  if (name.endsWith('_ids')) return tuple([madeUpValue(name.slice(0, -1), owners)])
  const [, known] = BY_NAME.find(([pattern]) => pattern.test(name)) ?? []
  if (known !== undefined) return literal(known)
  return /(^|_)id$/.test(name) ? call('uuidv5', literal('oid'), template(name, ...owners)) : literal(MADE_UP_TEXT)
}
