import {at, textAt} from '../document.js'
import {type EmulatedService, keyFor, type Resource} from '../service.js'

const REGISTRIES = 'Microsoft.ContainerRegistry/registries'
const isOn = (registry: Resource, key: string) => at(registry, `properties.${key}`) === true

function defaultsOf(registry: Resource) {
  const isPremium = textAt(registry, 'sku.name') === 'Premium'
  return {
    properties: {
      anonymousPullEnabled: false,
      networkRuleSet: isPremium ? {defaultAction: 'Allow', ipRules: []} : undefined,
      policies: {
        azureADAuthenticationAsArmPolicy: {status: 'enabled'},
      },
      publicNetworkAccess: 'Enabled',
      zoneRedundancy: 'Disabled',
    },
  }
}

function computedOf(registry: Resource) {
  const name = registry.name.toLowerCase()
  const dataEndpoint = `${name}.${textAt(registry, 'location')}.data.azurecr.example`
  return {
    sku: {tier: textAt(registry, 'sku.name')},
    properties: {
      dataEndpointHostNames: isOn(registry, 'dataEndpointEnabled') ? [dataEndpoint] : [],
      loginServer: `${name}.azurecr.example`,
    },
  }
}

export default {
  types: {
    [REGISTRIES]: {
      presumed: ['scopeMaps'],
      fixed: ['properties.zoneRedundancy'],
      defaults: defaultsOf,
      computed: computedOf,
      readOnly: ['sku.tier'],
      actions: {
        listCredentials: ({id, name}) => ({
          username: name,
          passwords: ['password', 'password2'].map((which) => ({name: which, value: keyFor(id, which)})),
        }),
      },
    },
    [`${REGISTRIES}/replications`]: {defaults: {properties: {regionEndpointEnabled: true, zoneRedundancy: 'Disabled'}}},
    [`${REGISTRIES}/scopeMaps`]: {computed: () => ({properties: {type: 'UserDefined'}})},
    [`${REGISTRIES}/tokens`]: {
      uses: ['properties.scopeMapId'],
      defaults: {properties: {credentials: {}, status: 'enabled'}},
    },
  },
} satisfies EmulatedService
