import {filledIn, inProperties, type Replacements} from '../../replacement.js'

const CLEANUP = 'properties.retentionDescription.cleanupPolicy'

export const replacements: Replacements = {
  eventhub: {replacedOnceSet: [CLEANUP], replacedWhen: {cleanup_policy: filledIn(CLEANUP)}},
  eventhub_namespace: {
    replacedBy: inProperties('clusterArmId'),
    replacedWhen: {premium: {of: 'sku.name', is: 'lower(value) == "premium"'}},
  },
}
