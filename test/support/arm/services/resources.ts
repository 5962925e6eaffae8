import {GUID, ok, type Service} from '../service.js'

const LOCATIONS = {westeurope: 'West Europe', northeurope: 'North Europe', eastus: 'East US', westus: 'West US'}

function location(collection: string, name: string, displayName: string) {
  const zones = ['1', '2', '3'].map((zone) => ({logicalZone: zone, physicalZone: `${name}-az${zone}`}))
  const metadata = {regionType: 'Physical'}
  return {id: `${collection}/${name}`, name, displayName, metadata, availabilityZoneMappings: zones}
}

export default {
  routes: [
    {
      method: 'GET',
      path: /^\/subscriptions\/[^/]+$/i,
      answer: ({path}) => ok({id: path, state: 'Enabled', subscriptionId: path.split('/')[2], tenantId: GUID}),
    },
    {
      method: 'GET',
      path: /^\/subscriptions\/[^/]+\/providers\/[^/]+$/i,
      answer: ({path}) => ok({namespace: path.split('/')[4], registrationState: 'Registered'}),
    },
    {
      method: 'GET',
      path: /^\/subscriptions\/[^/]+\/locations$/i,
      answer: ({path}) => ok({value: Object.entries(LOCATIONS).map(([name, shown]) => location(path, name, shown))}),
    },
    {method: 'POST', path: /\/checkNameAvailability$/i, answer: () => ok({nameAvailable: true})},
  ],
} satisfies Service
