import {type EmulatedService, guidFor} from '../service.js'

const PROFILES = 'Microsoft.Cdn/profiles'

export default {
  types: {
    [PROFILES]: {fixed: ['sku.name'], computed: ({id}) => ({properties: {frontDoorId: guidFor(id, 'frontDoorId')}})},
    [`${PROFILES}/afdEndpoints`]: {
      computed: ({id, name}) => ({
        properties: {hostName: `${name}-${guidFor(id, 'host').slice(0, 8)}.z01.azurefd.example`},
      }),
    },
    [`${PROFILES}/afdEndpoints/routes`]: {needs: ['properties.originGroup.id', 'properties.ruleSets.id']},
  },
} satisfies EmulatedService
