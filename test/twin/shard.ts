// Runs many trials in one root, so that they share the providers' start-up and waits. One that fails hides no other.
import {rmSync} from 'node:fs'

import {ok} from '../../src/emulator/service.js'
import type {Services} from '../../src/emulator/services.js'
import type {Json} from '../../src/model/json/json.js'
import type {StateFile, StateResource} from '../oracle/state-file.js'
import {type Sandbox, withSandbox} from '../support/sandbox.js'
import {Clones} from './clones.js'
import {isRead, usesAzurerm} from './code.js'
import {type Failure, NEVER_ENDED, panicIn, transcribe, type Transcript, type Watcher} from './command.js'
import type {ProviderServer, ProviderServers} from './provider-server.js'
import {causesIn} from './second-plan.js'
import {type Member, placed, rootFiles, stateOf, takenOut} from './shard-root.js'
import type {Actions, Outcome, Trial} from './trial.js'

const MODULE = /module\.\w+\["(\w+)"\]\./g

const blockIn = (address: string) => address.replaceAll(MODULE, '').replace(/\[.*/, '')
const unmarked = (text: string, {mark, trial}: Member) => text.replaceAll(MODULE, '').replaceAll(mark, trial.suffix)

function actionsOf(member: Member, planned: ReadonlyMap<string, string>): Actions {
  const own = [...planned].filter(([address]) => address.includes(member.mark))
  return Object.fromEntries(own.map(([address, action]) => [unmarked(address, member), unmarked(action, member)]))
}

function errorOf(member: Member, failures: readonly Failure[]): string | undefined {
  const own = failures.filter(({mark, call}) => (mark ? mark === member.mark : call === member.call))
  const texts = own.map(({address, message}) => unmarked(address ? `${address}: ${message}` : message, member))
  return texts.length > 0 ? [...new Set(texts)].join('\n') : undefined
}

export interface ShardTools extends Watcher {
  readonly services: Services
  readonly servers: ProviderServers
}

class Shard {
  readonly outcomes = new Map<Trial, Outcome>()
  /** Those that a provider's crash took with it. */
  readonly crashed = new Set<Trial>()
  /** Those that were left half done for another's failure. */
  readonly heldBack = new Set<Trial>()
  private members: Member[]
  private state: Json = null
  private installed = ''
  private readonly clones: Clones
  private attached: ProviderServer[] = []

  constructor(
    private readonly sandbox: Sandbox,
    private readonly tools: ShardTools,
    trials: readonly Trial[],
  ) {
    this.clones = new Clones(tools.services)
    const codes = [...new Set(trials.map(({code}) => code))]
    // azurerm refuses many applies, and sharing a call with one would mean sitting through its waits again.
    this.members = trials.map((trial, index) => ({
      trial,
      mark: this.clones.add(trial),
      call: `m${trial.mode === 'apply' ? index : codes.indexOf(trial.code)}`,
    }))
    // A local state is written whole after each resource, which would cost more than the resources do.
    sandbox.arm.intercept({
      path: /^\/state$/,
      answer: ({method, body}) => ok(method === 'GET' ? this.state : ((this.state = body), {})),
    })
  }

  async run(mode: Trial['mode']): Promise<void> {
    const all = this.members
    try {
      await this.runOnce(mode)
      if (mode === 'converge') await this.planAgain()
    } finally {
      await Promise.all(this.attached.map((server) => this.tools.servers.giveBack(server)))
    }
    for (const member of all) {
      const {mark} = member
      this.amend(member, {services: this.clones.servicesOf(mark), operations: this.clones.operationsOf(mark)})
    }
  }

  /** Takes the providers that the members need, also in place of one that has crashed. */
  private async attach(): Promise<void> {
    const {servers} = this.tools
    for (const server of this.attached) if (!server.isAlive) await server.stop()
    this.attached = this.attached.filter(({isAlive}) => isAlive)
    const code = [...new Set(this.members.map(({trial}) => trial.code))].join('')
    for (const name of [usesAzurerm(code) && 'azurerm', code.includes('azapi') && 'azapi'] as const) {
      if (!name || this.attached.some((server) => server.name === name)) continue
      const server = await servers.take(name)
      server.serve((request) => this.clones.answer(request))
      this.attached.push(server)
    }
    const addresses = Object.assign({}, ...this.attached.map(({address}) => address))
    this.sandbox.env.TF_REATTACH_PROVIDERS = JSON.stringify(addresses)
  }

  private async transcribe(args: readonly string[]): Promise<Transcript> {
    const transcript = await transcribe(this.sandbox, args, this.tools)
    const dead = this.attached.find(({isAlive}) => !isAlive)
    const panic = dead && (panicIn(dead.log) ?? `${dead.name} ended.`)
    // What never ended may still hold one of azurerm's locks.
    if (transcript.failures.some(({message}) => message === NEVER_ENDED)) {
      await Promise.all(this.attached.splice(0).map((server) => server.stop()))
    }
    return {...transcript, panic: panic ?? transcript.panic}
  }

  private amend({trial}: Member, more: Partial<Outcome>): void {
    this.outcomes.set(trial, {...(this.outcomes.get(trial) ?? {actions: {}, error: 'It was not run.'}), ...more})
  }

  private async runOnce(mode: Trial['mode']): Promise<void> {
    const refreshes = this.members.some(({trial}) => trial.refreshes)
    const command = mode === 'plan' ? ['plan', '-parallelism=24'] : ['apply', '-auto-approve', '-parallelism=256']
    const first = await this.planned([...command, `-refresh=${refreshes}`], placed, (member, error) => {
      this.outcomes.set(member.trial, {actions: {}, error})
    })
    if (!first) return
    const {resources} = this.state as unknown as StateFile
    for (const member of this.members) {
      const world =
        mode === 'plan' ? undefined : {...this.clones.azureOf(member.mark), resources: takenOut(member, resources)}
      const error = errorOf(member, first.failures)
      // Terraform skips what reads a failed block, in every instance of the call.
      const isUndone =
        mode !== 'plan' && first.failures.length > 0 && first.undone.some((one) => one.includes(member.mark))
      if (isUndone && !error) {
        this.heldBack.add(member.trial)
        const message = first.failures.map((failure) => failure.message).join('\n')
        this.outcomes.set(member.trial, {actions: {}, error: message})
        continue
      }
      if (error && first.panic) this.crashed.add(member.trial)
      this.outcomes.set(member.trial, {
        actions: actionsOf(member, first.planned),
        world,
        error: error && (first.panic ?? error),
      })
    }
  }

  private async planAgain(): Promise<void> {
    const applied = (member: Member) => {
      const {world = member.trial.world} = this.outcomes.get(member.trial) ?? {}
      return placed({...member, trial: {...member.trial, world}})
    }
    this.members = this.members.filter(({trial}) => !trial.destroys && !this.outcomes.get(trial)?.error)
    const second = await this.planned(['plan', '-parallelism=24', '-out=plan'], applied, (member, error) => {
      this.amend(member, {error: `The second plan failed: ${error}`})
    })
    if (!second || second.planned.size === 0) return
    const causes = await causesIn(this.sandbox, 'plan')
    const explained = new Map(
      [...second.planned].map(([address, action]) => [address, `${action} ${causes.get(address)}`]),
    )
    for (const member of this.members) this.amend(member, {again: actionsOf(member, explained)})
  }

  /** Runs a command until it has planned the members that are left. */
  private async planned(
    args: readonly string[],
    resourcesOf: (member: Member) => StateResource[],
    fail: (member: Member, error: string) => void,
  ): Promise<Transcript | undefined> {
    while (this.members.length > 0) {
      this.state = stateOf(this.members.flatMap(resourcesOf))
      await this.attach()
      const transcript = (await this.prepare()) ?? (await this.transcribe(args))
      const {failures, isPlanned, isApplying, panic} = transcript
      if (failures.length === 0 || isApplying) return transcript

      // An error in an expression names only its file, so each trial that shares that file gets a copy.
      const vague = new Set(failures.filter(({mark}) => !mark).map(({call}) => call))
      const shares = ({call}: Member) => vague.has(call) && this.members.filter((one) => one.call === call).length > 1
      const blamed = this.members.filter((member) => !shares(member) && errorOf(member, failures))
      const isHopeless = blamed.length === 0 && !this.members.some(shares)
      for (const member of isHopeless || panic ? this.members : blamed) {
        if (isHopeless || panic) this.crashed.add(member.trial)
        fail(member, panic ?? errorOf(member, failures) ?? failures.map(({message}) => message).join('\n'))
      }
      const left = this.members.filter((member) => !this.crashed.has(member.trial) && !blamed.includes(member))
      // An error keeps Terraform from what reads that block, in every instance of the call. The rest is planned.
      const isCutShort = ({call, trial}: Member) =>
        failures.some(
          (failure) => failure.call === call && (!failure.address || isRead(trial.code, blockIn(failure.address))),
        )
      const whole =
        isPlanned && !args.includes('-out=plan') && args[0] === 'plan'
          ? left.filter((member) => !isCutShort(member))
          : []
      for (const member of whole) this.outcomes.set(member.trial, {actions: actionsOf(member, transcript.planned)})
      this.members = left
        .filter((member) => !whole.includes(member))
        .map((member) => (shares(member) ? {...member, call: `${member.call}_${member.mark}`} : member))
    }
    return undefined
  }

  /** Writes the root. Returns what went wrong, if `init` fails. */
  private async prepare(): Promise<Transcript | undefined> {
    const files = rootFiles(this.members, `https://${this.sandbox.arm.address}/`)
    for (const path of this.installed.split(' ')) {
      if (path && !(path in files)) rmSync(this.sandbox.path(path), {force: true})
    }
    this.sandbox.write(files)
    const known = new Set(this.installed.split(' '))
    if (Object.keys(files).every((path) => known.has(path))) return undefined
    this.installed = Object.keys(files).join(' ')
    const transcript = await transcribe(this.sandbox, ['init'])
    if (transcript.failures.length === 0) return undefined
    this.installed = this.installed.replace('providers.tf', '')
    return transcript
  }
}

/** Those that the crash's stack points to, and the rest; failing that, two halves. */
function partsOf(suspects: readonly Trial[], outcomes: ReadonlyMap<Trial, Outcome>): Trial[][] {
  const isNamed = (trial: Trial) => {
    const {actions = {}, error = ''} = outcomes.get(trial) ?? {}
    const changed = Object.keys(actions).join() || trial.code.replaceAll('"', '.')
    return error.match(/\w+(?=_resource\.go)/g)?.some((name) => changed.includes(`_${name}.`)) ?? false
  }
  const named = suspects.filter(isNamed)
  if (named.length > 0 && named.length < suspects.length) return [named, suspects.filter((trial) => !isNamed(trial))]
  const middle = Math.ceil(suspects.length / 2)
  return [suspects.slice(0, middle), suspects.slice(middle)]
}

export interface ShardResult {
  readonly outcomes: ReadonlyMap<Trial, Outcome>
  /** The shards in which to try again those that another trial may have spoiled. */
  readonly again: readonly (readonly Trial[])[]
}

/** The trials must agree in `mode`. */
export async function runShard(trials: readonly Trial[], tools: ShardTools): Promise<ShardResult> {
  const {outcomes, crashed, heldBack} = await withSandbox({}, async (sandbox) => {
    const shard = new Shard(sandbox, tools, trials)
    await shard.run(trials[0]?.mode ?? 'plan')
    return shard
  })
  if (trials.length === 1) return {outcomes, again: []}
  if (heldBack.size === trials.length) return {outcomes, again: partsOf(trials, outcomes)}
  const parts = [...partsOf([...crashed], outcomes), [...heldBack]]
  return {outcomes, again: parts.filter((part) => part.length > 0)}
}
