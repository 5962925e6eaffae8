import {type FactsByType, serverSet} from '../../arm/fact.js'

export const azure: FactsByType = {
  'Microsoft.Databricks/workspaces': {properties: serverSet('authorizations', 'defaultCatalog', 'uiDefinitionUri')},
}
