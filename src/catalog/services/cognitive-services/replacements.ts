import {inProperties, oneWay, type Replacements, setOnlyOnce} from '../../replacement.js'

export const replacements: Replacements = {
  ai_services: {replacedBy: inProperties('customSubDomainName')},
  cognitive_account: {
    replacedBy: inProperties(
      'apiProperties.aadClientId',
      'apiProperties.aadTenantId',
      'apiProperties.superUser',
      'apiProperties.websiteName',
    ),
    replacedWhen: {
      kind: {of: 'kind', is: 'value == "OpenAI" ? "AIServices" : value'},
      projects: {
        ...oneWay('properties.allowProjectManagement', 'kind == "OpenAI" ? null : value'),
        with: {kind: 'kind'},
        mayAbstain: true,
      },
      ...setOnlyOnce('subdomain', 'properties.customSubDomainName'),
    },
  },
  cognitive_deployment: {
    replacedBy: [...inProperties('model.format', 'model.name'), 'sku.family', 'sku.name', 'sku.size', 'sku.tier'],
  },
}
