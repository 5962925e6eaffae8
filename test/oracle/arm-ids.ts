import {routeOf} from '../../src/route/route.js'
import {parseState} from '../../src/state/read.js'
import type {Deployment} from './deployment.js'
import {stateText} from './state-file.js'

/** The ARM resource that each azurerm instance writes to, which its `id` does not always name. */
export function armIdsOf({resources}: Pick<Deployment, 'resources'>): {block: string; id: string}[] {
  const state = parseState(Buffer.from(stateText(resources)), 'the deployment')
  return state.instances.flatMap((instance) => {
    const routing = routeOf(instance, {state, secrets: true})
    const block = `${instance.address.type}.${instance.address.name}`
    return routing ? [{block, id: routing.armId?.text ?? String(instance.attributes.id)}] : []
  })
}
