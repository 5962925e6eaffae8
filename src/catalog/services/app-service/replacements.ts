import {inProperties, oneWay, type Replacements} from '../../replacement.js'

const BINDING = {replacedOnceSet: inProperties('sslState', 'thumbprint')}

export const replacements: Replacements = {
  app_service_certificate: {
    replacedBy: inProperties('keyVaultId', 'keyVaultSecretName', 'serverFarmId'),
    replacedBySecret: {password: 'properties.password', pfx_blob: 'properties.pfxBlob'},
  },
  app_service_custom_hostname_binding: BINDING,
  app_service_slot_custom_hostname_binding: BINDING,
  service_plan: {
    replacedBy: inProperties('hyperV', 'reserved'),
    replacedWhen: {
      unbalanced: {
        ...oneWay('properties.zoneRedundant', 'try(workers < 2, false) ? !value : null'),
        with: {workers: 'sku.capacity'},
        mayAbstain: true,
      },
    },
  },
}
