import {objectsAt} from '../document.js'
import type {EmulatedService, Resource} from '../service.js'

const OFF = {enabled: false, retentionPolicy: {days: 0, enabled: false}}
/** Each type of target has categories of its own. This one stands for those that a request does not name. */
const OTHER_CATEGORY = 'AzurePolicyEvaluationDetails'

/**
 * After the categories that were sent, Azure lists the others, switched off. The cassettes of
 * cloud-custodian/cloud-custodian (df800e9e, Apache-2.0) show that; a recorded category group is not padded.
 */
function padded(setting: Resource) {
  const logs = objectsAt(setting, 'properties.logs')
  const isWhole = logs.some(({category, categoryGroup}) => categoryGroup || category === OTHER_CATEGORY)
  return {properties: {logs: isWhole ? logs : [...logs, {category: OTHER_CATEGORY, ...OFF}]}}
}

export default {
  types: {
    'Microsoft.Insights/diagnosticSettings': {
      computed: padded,
      needs: ['properties.eventHubAuthorizationRuleId', 'properties.storageAccountId', 'properties.workspaceId'],
      whenMissing: [400, 'BadRequest'],
    },
  },
} satisfies EmulatedService
