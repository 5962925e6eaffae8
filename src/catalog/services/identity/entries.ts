import type {Entries} from '../../entry.js'

const IDENTITIES = 'Microsoft.ManagedIdentity/userAssignedIdentities'

export const entries: Entries = {
  user_assigned_identity: {
    type: `${IDENTITIES}@2024-11-30`,
    role: 'identity',
    body: '{ properties = { isolationScope = coalesce(isolation_scope, "None") } }',
    attributes: {
      client_id: 'self.output.properties.clientId',
      principal_id: 'self.output.properties.principalId',
      tenant_id: 'self.output.properties.tenantId',
    },
  },

  federated_identity_credential: {
    type: `${IDENTITIES}/federatedIdentityCredentials@2024-11-30`,
    role: 'federated_credential',
    parent: 'coalesce(user_assigned_identity_id, parent_id)',
    body: '{ properties = { audiences = audience, issuer = issuer, subject = subject } }',
    exactlyOneOf: ['user_assigned_identity_id', 'parent_id'],
    ignored: {resource_group_name: "The identity's id holds the group."},
    attributes: {
      parent_id: 'self.parent_id',
      resource_group_name: 'split("/", self.parent_id)[4]',
      user_assigned_identity_id: 'self.parent_id',
    },
    retryOn: ['ConcurrentFederatedIdentityCredentialsWritesForSingleManagedIdentity'],
  },
}
