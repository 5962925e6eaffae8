import {inProperties, onlyUpgraded, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  redis_cache: {
    replacedBy: ['zones', 'properties.subnetId'],
    replacedOnceSet: inProperties('staticIP'),
    replacedWhen: {sku: onlyUpgraded('properties.sku.name', ['Basic', 'Standard', 'Premium'])},
  },
  redis_cache_access_policy_assignment: {replacedBy: inProperties('accessPolicyName', 'objectId', 'objectIdAlias')},
}
