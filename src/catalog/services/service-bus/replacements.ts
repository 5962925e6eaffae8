import {inProperties, oneWay, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  servicebus_namespace: {
    replacedBy: inProperties('premiumMessagingPartitions'),
    replacedWhen: {
      customer_key: oneWay('properties.encryption.keySource'),
      double_encryption: {of: 'properties.encryption.requireInfrastructureEncryption', is: 'value == true'},
      premium: {of: 'sku.name', is: 'lower(value) == "premium"'},
    },
  },
  servicebus_queue: {replacedBy: inProperties('enablePartitioning', 'requiresDuplicateDetection', 'requiresSession')},
  servicebus_subscription: {replacedBy: inProperties('clientAffineProperties', 'requiresSession')},
  servicebus_topic: {replacedBy: inProperties('enablePartitioning', 'requiresDuplicateDetection')},
}
