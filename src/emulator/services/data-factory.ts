import {at, textAt} from '../document.js'
import {type ArmRequest, type EmulatedService, ok, type Reply} from '../service.js'
import type {Store} from '../store.js'

function configureRepository({body}: ArmRequest, store: Store): Reply {
  const id = textAt(body, 'factoryResourceId') ?? ''
  return ok(store.patch(id, {properties: {repoConfiguration: at(body, 'repoConfiguration')}}))
}

export default {
  types: {
    'Microsoft.DataFactory/factories': {
      replacedByPatch: ['properties.repoConfiguration'],
      computed: () => ({properties: {version: '2018-06-01'}}),
    },
  },
  routes: [
    {
      method: 'POST',
      path: /\/Microsoft\.DataFactory\/locations\/[^/]+\/configureFactoryRepo$/i,
      answer: configureRepository,
    },
  ],
} satisfies EmulatedService
