import type {Services} from '../support/arm/services.js'
import {addressesIn} from './code.js'
import {runShard} from './shard.js'
import type {Outcome, Trial} from './trial.js'

/** Blocks in one root. Terraform's own work grows faster than their number, but each root starts the providers anew. */
const SHARD_SIZE = 1200

const sizeOf = ({code}: Trial) => [...addressesIn(code)].filter((address) => !/^(local|var)\./.test(address)).length

interface Waiting {
  readonly trial: Trial
  readonly resolve: (outcome: Outcome) => void
  readonly reject: (error: unknown) => void
}

/** Gathers the trials that are asked for at about the same time, and runs them in shards, one after another. */
export class Bench {
  private waiting: Waiting[] = []
  private isRunning = false
  private busy = 0

  constructor(
    private readonly services: Services,
    private readonly log: (line: string) => void,
  ) {}

  run(trial: Trial): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({trial, resolve, reject})
      void this.drain()
    })
  }

  /** Holds the next shard back during work that will lead to more trials. */
  async after<Result>(work: () => Promise<Result>): Promise<Result> {
    this.busy += 1
    return work().finally(() => (this.busy -= 1))
  }

  private async drain(): Promise<void> {
    if (this.isRunning) return
    this.isRunning = true
    for (;;) {
      do await new Promise((resolve) => setTimeout(resolve, 50))
      while (this.busy > 0)
      const shard = this.nextShard()
      if (shard.length === 0) break
      const started = Date.now()
      const trials = shard.map(({trial}) => trial)
      try {
        const outcomes = await runShard(trials, this.services)
        for (const {trial, resolve} of shard) resolve(outcomes.get(trial) ?? {actions: {}, error: 'It was not run.'})
      } catch (error) {
        for (const {reject} of shard) reject(error)
      }
      const seconds = Math.round((Date.now() - started) / 1000)
      this.log(`${trials[0]?.mode}: ${trials.length} trials in ${seconds} s; ${this.waiting.length} are waiting`)
    }
    this.isRunning = false
  }

  /** Plans come first. They lead to more applies, which then share azurerm's fixed waits. */
  private nextShard(): Waiting[] {
    const mode = (this.waiting.find(({trial}) => trial.mode === 'plan') ?? this.waiting[0])?.trial.mode
    const alike = this.waiting.filter(({trial}) => trial.mode === mode)
    const shard = new Set<Waiting>()
    let size = 0
    for (const one of alike.toSorted((a, b) => Number(a.trial.refreshes) - Number(b.trial.refreshes))) {
      if (size > SHARD_SIZE) break
      shard.add(one)
      size += sizeOf(one.trial)
    }
    this.waiting = this.waiting.filter((one) => !shard.has(one))
    return [...shard]
  }
}
