import {type ArmRequest, failure, type Reply} from './service.js'
import type {Store} from './store.js'

/** In milliseconds. Long enough for writes that Terraform starts together to meet. */
const WRITE_TIME = 250

/** Refuses a write to what another keeps busy, with the error that azure-service-operator recorded. */
export class Overlaps {
  readonly #busy = new Set<string>()

  inTurn(request: ArmRequest, store: Store, carryOut: () => Reply): Reply {
    const isWrite = ['DELETE', 'PATCH', 'PUT'].includes(request.method)
    const scope = isWrite && store.behaviourOf(request.path).occupies?.(request, store).toLowerCase()
    if (!scope) return carryOut()
    if (this.#busy.has(scope)) {
      return failure(
        409,
        'AnotherOperationInProgress',
        'Another operation on this or dependent resource is in progress.',
      )
    }
    const reply = carryOut()
    if (reply.status >= 400) return reply
    // Timers of one length fire in order, so the scope is free before the client has its reply.
    this.#busy.add(scope)
    setTimeout(() => this.#busy.delete(scope), WRITE_TIME)
    return {...reply, delay: WRITE_TIME}
  }
}
