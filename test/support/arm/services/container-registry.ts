import {keyFor, type Service} from '../service.js'

export default {
  types: {
    'Microsoft.ContainerRegistry/registries': {
      readOnly: ['sku.tier'],
      computed: ({name}) => ({properties: {loginServer: `${name.toLowerCase()}.azurecr.example`}}),
      actions: {
        listCredentials: ({id, name}) => ({
          username: name,
          passwords: ['password', 'password2'].map((which) => ({name: which, value: keyFor(id, which)})),
        }),
      },
    },
  },
} satisfies Service
