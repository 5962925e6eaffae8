import {totalmem} from 'node:os'

import type {Plan} from '../../plan/plan.js'
import {extraArgs, optionValues} from '../../terraform/cli-args.js'
import type {LockedProvider} from '../../terraform/lock-file.js'
import type {Environment} from '../../terraform/process.js'
import {planKey, type PlanRequest} from './plan-request.js'

/** These only read while they plan. Others may run a script or build an archive, which two plans must not do at once. */
const READING_PROVIDERS = new Set([
  ...['azure/azapi', 'azure/modtm', 'microsoft/azuredevops'],
  ...['azuread', 'azurerm', 'http', 'null', 'random', 'time', 'tls'].map((type) => `hashicorp/${type}`),
])

/** Even a small plan with azurerm and azapi takes over 500 MB. */
const LEAST_MEMORY = 3 * 2 ** 30

/** Node gives 0, or nothing, where no container sets a limit. */
const usableMemory = (): number => Math.min(totalmem(), process.constrainedMemory() || Infinity)

/** Whether two plans may run at once. Whoever sets `-parallelism` has put a limit on the requests that Azure gets. */
export function mayOverlap(providers: readonly LockedProvider[], env: Environment, memory = usableMemory()): boolean {
  return (
    providers.every(({source}) => READING_PROVIDERS.has(source.split('/').slice(1).join('/'))) &&
    optionValues(extraArgs(env, 'plan'), 'parallelism').length === 0 &&
    memory >= LEAST_MEMORY
  )
}

/** A plan that was started before it was asked for. It serves only the very same request, so a wrong guess only costs time. */
export class EarlyPlan {
  readonly #key: string
  readonly #stopping = new AbortController()
  readonly #outcome: Promise<Plan | undefined>

  constructor(request: PlanRequest, make: (signal: AbortSignal) => Promise<Plan>) {
    this.#key = planKey(request)
    this.#outcome = make(this.#stopping.signal).catch(() => undefined)
  }

  serves(request: PlanRequest): boolean {
    return planKey(request) === this.#key
  }

  /** Undefined if it failed. The plan beside it may be to blame, so only a failure on its own counts. */
  async result(): Promise<Plan | undefined> {
    const plan = await this.#outcome
    return plan?.status === 'failed' ? undefined : plan
  }

  /** Ends once its processes and its copy are gone. */
  async stop(): Promise<void> {
    this.#stopping.abort()
    await this.#outcome
  }
}
