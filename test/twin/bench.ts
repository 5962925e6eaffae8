import {availableParallelism} from 'node:os'
import {setTimeout as sleep} from 'node:timers/promises'

import type {Services} from '../../src/emulator/services.js'
import {addressesIn, usesAzurerm} from './code.js'
import {mayHaveFailed} from './hidden-failures.js'
import {Outcomes} from './outcomes.js'
import {ProviderServers} from './provider-server.js'
import {runShard, type ShardResult, type ShardTools} from './shard.js'
import type {Outcome, Trial} from './trial.js'
import {waits} from './waits.js'

/** Blocks in one root. Terraform's own work grows faster than their number, but each root starts the providers anew. */
const SHARD_SIZE = 1200
/** How long a shard that is not full waits for more trials, while other work may bring some. */
const GATHERING_MS = 50_000
/** Shards that only sit through azurerm's waits take no job's place, but each holds a provider's memory. */
const MOST_RESTING = 4

/** On a busy machine, a provider can give up on a connection before the emulator gets its turn. */
const LOST_CONNECTION =
  /connection may have been reset|TLS handshake timeout|connection reset by peer|i\/o timeout|Get "\S+": context deadline/
const TRIES = 4
/** The log names a resource that takes longer. */
const NOTABLE_SECONDS = 45

export interface BenchOptions {
  readonly log: (line: string) => void
  /** How many shards may run at once. */
  readonly jobs?: number
  /** Runs a trial even if the same one has been run before. */
  readonly reruns?: boolean
}

interface Waiting {
  readonly trial: Trial
  readonly size: number
  readonly since: number
  readonly resolve: (outcome: Outcome) => void
  readonly reject: (error: unknown) => void
}

const sizeOf = ({code}: Trial) => [...addressesIn(code)].filter((address) => !/^(local|var)\./.test(address)).length

/** Only trials of one kind share a shard, so that none sits through azurerm's waits, or a refresh, for another. */
function kindOf({mode, code, refreshes}: Trial): string {
  const provider = usesAzurerm(code) ? ` with azurerm${waits(code) ? ', slow' : ''}` : ''
  return `${mode}${provider}${refreshes && (mode === 'plan' || !provider) ? ', refreshed' : ''}`
}

/** Gathers the trials that are asked for at about the same time, and runs them in shards. */
export class Bench {
  /** How many trials were answered from an earlier run. */
  recalled = 0
  private readonly queues = new Map<string, Waiting[]>()
  /** Each runs by itself, to tell the trial that crashed a provider from the others. */
  private readonly retries: [string, Waiting[]][] = []
  private readonly outcomes: Outcomes
  private readonly servers = new ProviderServers()
  private isDealing = false
  private readonly running = new Set<{rests: boolean}>()
  private busy = 0

  constructor(
    readonly services: Services,
    private readonly options: BenchOptions,
  ) {
    this.outcomes = new Outcomes(services)
  }

  async run(trial: Trial): Promise<Outcome> {
    const known = this.options.reruns ? undefined : this.outcomes.recall(trial)
    if (known) {
      this.recalled += 1
      return known
    }
    for (let tried = 1; ; tried += 1) {
      const outcome = await this.queue(trial)
      if (!LOST_CONNECTION.test(outcome.error ?? '')) return outcome
      if (tried === TRIES) throw new Error(`The machine is too busy: ${outcome.error}`)
    }
  }

  private queue(trial: Trial): Promise<Outcome> {
    return new Promise((resolve, reject) =>
      this.enqueue({trial, size: sizeOf(trial), since: Date.now(), resolve, reject}),
    )
  }

  private enqueue(waiting: Waiting): void {
    const kind = kindOf(waiting.trial)
    const queue = this.queues.get(kind) ?? []
    queue.push(waiting)
    this.queues.set(kind, queue)
    void this.deal()
  }

  /** Holds small shards back during work that will lead to more trials. */
  async after<Result>(work: () => Promise<Result>): Promise<Result> {
    this.busy += 1
    return work().finally(() => (this.busy -= 1))
  }

  /** Call it when no trial is left. */
  async close(): Promise<void> {
    await this.servers.close()
  }

  private get working(): number {
    const resting = [...this.running].filter(({rests}) => rests).length
    return this.running.size - Math.min(resting, MOST_RESTING)
  }

  private async deal(): Promise<void> {
    if (this.isDealing) return
    this.isDealing = true
    // One more than there are cores, because a shard spends some of its time waiting.
    const {jobs = Math.min(availableParallelism() + 1, 8)} = this.options
    while (this.queues.size + this.retries.length > 0) {
      await sleep(50)
      const next = this.working < jobs ? (this.retries.shift() ?? this.nextShard()) : undefined
      if (next) void this.runShard(...next)
    }
    this.isDealing = false
  }

  /** What is slow comes first, and then plans. They lead to more applies, which then share azurerm's fixed waits. */
  private nextShard(): [string, Waiting[]] | undefined {
    const isIdle = this.working + this.busy === 0
    const ready = [...this.queues].flatMap(([kind, queue]) => {
      const isFull = queue.reduce((sum, {size}) => sum + size, 0) >= SHARD_SIZE / 2
      return isIdle || isFull || Date.now() - (queue[0]?.since ?? 0) > GATHERING_MS ? [kind] : []
    })
    const rank = (kind: string) => (kind.includes('slow') ? 0 : 2) + (kind.startsWith('plan') ? 0 : 1)
    const [kind] = ready.sort((a, b) => rank(a) - rank(b))
    return kind === undefined ? undefined : [kind, this.take(kind)]
  }

  private take(kind: string): Waiting[] {
    const queue = this.queues.get(kind) ?? []
    let size = 0
    const end = queue.findIndex((one) => (size += one.size) - one.size > SHARD_SIZE)
    this.queues.delete(kind)
    if (end === -1) return queue
    this.queues.set(kind, queue.slice(end))
    return queue.slice(0, end)
  }

  private async runShard(kind: string, shard: readonly Waiting[]): Promise<void> {
    const job = {rests: kind.includes('slow') && !kind.startsWith('plan')}
    this.running.add(job)
    const started = Date.now()
    let slowest = {address: '', seconds: NOTABLE_SECONDS}
    const tools: ShardTools = {
      services: this.services,
      servers: this.servers,
      onRest: () => (job.rests = true),
      onDone: (address, seconds) => (slowest = seconds > slowest.seconds ? {address, seconds} : slowest),
    }
    try {
      const trials = shard.map(({trial}) => trial)
      this.settle(kind, shard, await runShard(trials, tools))
    } catch (error) {
      for (const {reject} of shard) reject(error)
    }
    const notes = [
      `${kind}: ${shard.length} trials in ${Math.round((Date.now() - started) / 1000)} s`,
      slowest.address && `${slowest.address.replace(/^.*?"\]\./, '')} took ${slowest.seconds} s`,
      `${[...this.queues, ...this.retries].flatMap(([, waiting]) => waiting).length} are waiting`,
    ]
    this.options.log(notes.filter(Boolean).join('; '))
    this.running.delete(job)
    void this.deal()
  }

  private settle(kind: string, shard: readonly Waiting[], {outcomes, again}: ShardResult): void {
    for (const part of again) this.retries.push([kind, shard.filter(({trial}) => part.includes(trial))])
    const [retried, unsure] = [new Set(again.flat()), mayHaveFailed(outcomes)]
    for (const waiting of shard.filter(({trial}) => !retried.has(trial))) {
      if (unsure.has(waiting.trial)) {
        this.enqueue({...waiting, since: Date.now()})
        continue
      }
      const outcome = outcomes.get(waiting.trial) ?? {actions: {}, error: 'It was not run.'}
      this.outcomes.keep(waiting.trial, outcome)
      waiting.resolve(outcome)
    }
  }
}
