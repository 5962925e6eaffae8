import {inProperties, type Replacements} from '../../replacement.js'

export const replacements: Replacements = {
  redis_cache_access_policy_assignment: {replacedBy: inProperties('accessPolicyName', 'objectId', 'objectIdAlias')},
}
