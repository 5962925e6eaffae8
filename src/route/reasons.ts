import {AZAPI_VERSION} from '../catalog/ids/azapi-types.js'

/** Why an instance takes its route. The codes are stable: scripts may match on them. */
export const REASONS = {
  // move
  'own-id': 'Its id is that of one ARM resource.',
  'translated-id': 'It is one ARM resource, and azapi translates its id.',
  // split
  'inline-children': 'It holds other ARM resources, which are imported',
  // fold
  property: 'It only sets a property of another resource',
  // import
  'derived-id': 'It is one ARM resource, but a move would not give azapi its ARM id.',
  'unknown-arm-type': `azapi ${AZAPI_VERSION} has no schema for its ARM type, so it needs an import that names an API version.`,
  'reshaped-api': 'After a move azapi would read it with the newest API version, which lacks some of its properties.',
  'id-casing':
    'Its id spells a word such as resourceGroups in another case, so the first write after a move would fail.',
  'type-casing': 'The code spells its ARM type in another case than its id does, which breaks a move.',
  'other-scope': 'The code declares it under one of its scopes, and a move would give it another parent.',
  'flat-state': 'The state holds it as flat attributes, which cannot be moved until the state is upgraded.',
  'old-binary': 'This Terraform or OpenTofu cannot move between resource types.',
  strategy: 'The import strategy was chosen.',
  // keep, by design
  action: 'It runs an action, and is no resource that azapi could own.',
  'data-plane': "It lives in the service's data plane, not in ARM.",
  'no-get': 'ARM has no GET at its id, so azapi could not read it.',
  'no-put': 'ARM has no PUT for it, so azapi could not manage it.',
  secret: 'It stands for a credential that ARM does not give back.',
  'key-material': 'ARM cannot read back or delete key material. It moves only with --secrets.',
  // keep, as azshift cannot tell
  'odd-id': 'Its id is not that of one ARM resource, and azshift knows no rule for it.',
  'borrowed-id': 'It seems to link or configure another resource, and azshift knows no rule for it.',
  'url-characters': 'Its id holds %, # or ?, which azapi would misread as part of a URL.',
  // keep, until someone acts
  'no-id': 'The state lacks what its ARM id is made from. Run `terraform apply -refresh-only` with a recent azurerm.',
  tainted: 'It is tainted, so it would be replaced. Apply first, or untaint it.',
  deposed: 'A replacement left a deposed object at this address. Apply first, to destroy that object.',
} as const

export type ReasonCode = keyof typeof REASONS

/** Whether the instance stays only until a person has dealt with it, rather than by design. */
export function awaitsAction(code: ReasonCode): boolean {
  return code === 'tainted' || code === 'deposed' || code === 'no-id'
}
