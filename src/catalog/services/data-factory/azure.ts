import {type FactsByType, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.DataFactory/factories': {properties: {repoConfiguration: serverSet('lastCommitId')}},
}
