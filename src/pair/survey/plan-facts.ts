import {formatAddress} from '../../model/address.js'
import type {Plan, ResourceChange} from '../../plan/plan.js'

/** A plan, indexed for what pairing asks of it. */
export class PlanFacts {
  readonly isComplete: boolean
  readonly #changes = new Map<string, ResourceChange>()
  readonly #vacated = new Set<string>()

  constructor(
    readonly plan: Plan,
    /** Whether each `after.body` is the configured one. azapi otherwise shows the live body for a no-op. */
    readonly showsBodies: boolean,
  ) {
    this.isComplete = plan.status === 'complete'
    for (const change of plan.changes) {
      if (change.address.mode !== 'managed' || change.deposed !== undefined) continue
      this.#changes.set(formatAddress(change.address), change)
      if (change.previousAddress) this.#vacated.add(formatAddress(change.previousAddress))
    }
  }

  /** Undefined when the plan stopped before it could tell. */
  declares(address: string): boolean | undefined {
    const change = this.#changes.get(address)
    if (change) return isDeclared(change)
    return this.isComplete || this.#vacated.has(address) ? false : undefined
  }

  declared(): ResourceChange[] {
    return [...this.#changes.values()].filter(isDeclared)
  }

  changeAt(address: string): ResourceChange | undefined {
    return this.#changes.get(address)
  }
}

function isDeclared({action}: ResourceChange): boolean {
  return action !== 'delete' && action !== 'forget'
}
