import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  eventhub: {replacedOnceSet: inProperties('retentionDescription.cleanupPolicy')},
  eventhub_namespace: {
    replacedBy: inProperties('clusterArmId'),
    replacedWhen: {premium: {of: 'sku.name', is: 'lower(value) == "premium"'}},
  },
}
