import {isDeepStrictEqual} from 'node:util'

import {at} from '../document.js'
import {type ArmRequest, type EmulatedService, guidFor, ok} from '../service.js'
import type {Store} from '../store.js'

const BILLING = /\/currentbillingfeatures$/i
const planOf = (path: string) => path.replace(BILLING, '/pricingPlans/current')

/** The billing features and the pricing plan are two views of one daily cap. */
function billingFeatures({path}: ArmRequest, store: Store) {
  const plan = store.get(planOf(path))
  const DataVolumeCap = {
    Cap: at(plan, 'properties.cap'),
    StopSendNotificationWhenHitCap: at(plan, 'properties.stopSendNotificationWhenHitCap'),
  }
  return plan && {CurrentBillingFeatures: ['Basic'], DataVolumeCap}
}

function readBilling(request: ArmRequest, store: Store) {
  const features = billingFeatures(request, store)
  return features && ok(features)
}

function writeBilling(request: ArmRequest, store: Store) {
  const {body, path} = request
  if (!isDeepStrictEqual(body, billingFeatures(request, store))) {
    const cap = at(body, 'DataVolumeCap.Cap')
    const stopSendNotificationWhenHitCap = at(body, 'DataVolumeCap.StopSendNotificationWhenHitCap')
    store.patch(planOf(path), {properties: {cap, stopSendNotificationWhenHitCap}})
  }
  return readBilling(request, store)
}

export default {
  types: {
    'Microsoft.Insights/components': {
      needs: ['properties.WorkspaceResourceId'],
      whenMissing: [400, 'BadRequest'],
      computed: ({id, name}) => ({
        properties: {
          AppId: guidFor(id, 'AppId'),
          ApplicationId: name,
          ConnectionString: `InstrumentationKey=${guidFor(id, 'key')};IngestionEndpoint=https://in.insights.example/`,
          InstrumentationKey: guidFor(id, 'key'),
        },
      }),
      readOnly: ['properties.ApplicationId'],
      singletons: {'pricingPlans/current': {properties: {cap: 100}}},
    },
    'Microsoft.Insights/components/pricingPlans': {
      defaults: {properties: {planType: 'Basic', stopSendNotificationWhenHitCap: false}},
    },
  },
  routes: [
    {method: 'GET', path: BILLING, answer: readBilling},
    {method: 'PUT', path: BILLING, answer: writeBilling},
  ],
} satisfies EmulatedService
