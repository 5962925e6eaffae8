import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['databricks_access_connector'],
    matches:
      /^change full\.identity\[0\]\.type: .* => fails: .*`identity_ids` can only be specified when `type` includes/,
    reason: 'Identities beside a type with no UserAssigned contradict it, and the plan says so.',
  },
] satisfies Allowance[]
