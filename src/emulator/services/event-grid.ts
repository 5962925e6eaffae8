import {type EmulatedService, guidFor, keyFor, type Resource} from '../service.js'

const metricsOf = ({id}: Resource) => ({metricResourceId: guidFor(id, 'metricResourceId')})

export default {
  types: {
    'Microsoft.EventGrid/topics': {
      computed: (topic) => ({
        properties: {
          ...metricsOf(topic),
          endpoint: `https://${topic.name}.${String(topic.location)}-1.eventgrid.azure.net/api/events`,
        },
      }),
      actions: {listKeys: ({id}) => ({key1: keyFor(id, 'key1'), key2: keyFor(id, 'key2')})},
      fixed: ['properties.inputSchema'],
      status: {DELETE: 204, PUT: 201},
    },
    'Microsoft.EventGrid/systemTopics': {
      computed: (topic) => ({properties: metricsOf(topic)}),
      fixed: ['properties.source', 'properties.topicType'],
    },
  },
} satisfies EmulatedService
