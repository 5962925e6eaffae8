import {inProperties, oneWay, type Replacements} from '../../replacement.js'

const IMMUTABILITY = 'properties.immutableStorageWithVersioning'

export const replacements: Replacements = {
  storage_account: {
    replacedBy: [
      'extendedLocation',
      ...inProperties(
        'dnsEndpointType',
        'encryption.requireInfrastructureEncryption',
        'encryption.services',
        'isHnsEnabled',
        'isNfsV3Enabled',
      ),
    ],
    replacedWhen: {
      immutable: {of: `${IMMUTABILITY}.enabled`, is: 'value != null'},
      // Any kind can become StorageV2, and Storage can become any.
      kind: {
        ...oneWay('kind', 'contains([step, "StorageV2"], value)'),
        steps: '["BlobStorage", "BlockBlobStorage", "FileStorage"]',
      },
      locked: oneWay(`${IMMUTABILITY}.immutabilityPolicy.state`, 'value == "Locked"'),
      tier: {of: 'sku.name', is: 'split("_", value)[0]'},
      zonal: {of: 'sku.name', is: 'endswith(value, "ZRS")'},
    },
  },
  storage_container: {
    replacedOnceSet: inProperties('defaultEncryptionScope'),
    replacedWhen: {
      scope_override: {
        of: 'properties.defaultEncryptionScope',
        with: {denied: 'properties.denyEncryptionScopeOverride'},
        is: 'value == null ? null : denied',
        mayAbstain: true,
      },
    },
  },
  storage_share: {replacedBy: inProperties('enabledProtocols')},
}
