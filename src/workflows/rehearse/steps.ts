import {isDeepStrictEqual} from 'node:util'

import type {Emulator} from '../../emulator/emulator.js'
import {MadeUp} from '../../emulator/made-up.js'
import type {Store} from '../../emulator/store.js'
import {parseAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {type CloudDifference, cloudDifferences} from '../../rehearse/clouds.js'
import {EDITED_TAG, tagEdits} from '../../rehearse/tag-edit.js'
import {parseState} from '../../state/read.js'
import type {State} from '../../state/state.js'
import {verifyIn, type VerifyResult} from '../verify/verify.js'
import type {Stage} from './stage.js'

/** What went wrong in a step. It passed if it has no error and no difference. */
export interface Faults {
  readonly errors?: readonly Diagnostic[]
  readonly differences?: readonly CloudDifference[]
  /** Why the step proves less than it should. */
  readonly gap?: string
}

/** The cloud and the state at one time. */
interface Moment {
  readonly store: Store
  readonly state: string
}

/** Each round finds the reads that depend on the last one's. */
const MOST_ROUNDS = 10

/** The applies of one rehearsal, each judged by the cloud that the old code made. */
export class Steps {
  readonly madeUp: MadeUp
  readonly #empty: Store
  #old: Moment
  /** What a deployment from nothing must make. */
  #wanted: Moment | undefined

  constructor(
    private readonly stage: Stage,
    private readonly emulator: Emulator,
  ) {
    this.madeUp = new MadeUp(emulator)
    this.#empty = emulator.store.copy()
    this.#old = {store: this.#empty, state: ''}
  }

  get oldState(): State {
    return parseState(Buffer.from(this.#old.state), "the rehearsal's state")
  }

  async deploy(): Promise<Faults> {
    let run = await this.stage.terraform('apply')
    for (let round = 1; round < MOST_ROUNDS && this.madeUp.missedBy(run.texts); round++) {
      run = await this.stage.terraform('apply')
    }
    this.madeUp.close()
    this.#old = this.#now()
    return run
  }

  /** Where the user has allowed a change, the cloud that it leads to takes the old one's place. */
  async apply(edits: readonly FileEdit[], {grade}: Pick<VerifyResult, 'grade'>): Promise<Faults> {
    await this.stage.show(edits, {keepsImports: true})
    const {errors} = await this.stage.terraform('apply')
    if (errors.length > 0) return {errors}
    this.#wanted = grade === 'change' || grade === 'destructive' ? this.#now() : this.#old
    return {differences: this.#since(this.#wanted)}
  }

  /** A block that stays on azurerm, and never settled under the old code either, is not the migration's fault. */
  async settle(edits: readonly FileEdit[], {drift}: Pick<VerifyResult, 'drift'>): Promise<Faults> {
    const {changed, errors} = await this.stage.terraform('plan')
    const unsettled = changed.filter(
      (address) => !drift.includes(address) || parseAddress(address)?.type.startsWith('azapi_'),
    )
    if (errors.length > 0 || unsettled.length === 0) return {errors}
    const {resources} = await verifyIn(this.stage.root(), {pending: edits})
    return {
      errors: unsettled.map((address) => {
        const paths = resources.find((one) => one.address === address)?.writes.map(({path}) => path) ?? []
        const message = `The plan after the apply still changes ${paths.join(', ') || 'it'}.`
        return {severity: 'error', code: 'rehearsal-failed', address, message}
      }),
    }
  }

  async tag(edits: readonly FileEdit[]): Promise<Faults> {
    const before = this.#now()
    const {length} = this.emulator.requests
    await this.stage.show(combineEdits(edits, tagEdits(await this.stage.tree(edits))))
    const {errors} = await this.stage.terraform('apply')
    const deleted = this.emulator.requests.slice(length).filter(({method}) => method === 'DELETE')
    const replaced = deleted.map(({path}) => ({id: path, path: '', old: 'exists', new: 'deleted by the edit'}))
    return {
      errors,
      differences: [...replaced, ...this.#since(before).filter(({path}) => path !== `tags.${EDITED_TAG}`)],
    }
  }

  /** Random names and keys are those of the old deployment, or no two clouds would be alike. */
  fresh(edits: readonly FileEdit[]): Promise<Faults> {
    const state = JSON.parse(this.#old.state) as {resources: {type: string}[]}
    const resources = state.resources.filter(({type}) => !/^az(api|urerm)_/.test(type))
    return this.#elsewhere({store: this.#empty, state: JSON.stringify({...state, resources})}, async () => {
      this.madeUp.replay()
      await this.stage.show(edits)
      const {errors} = await this.stage.terraform('apply')
      return errors.length > 0 ? {errors} : {differences: this.#since(this.#wanted ?? this.#old)}
    })
  }

  /** The old code is destroyed too only if the new code left or took something that calls for the comparison. */
  async destroy(edits: readonly FileEdit[]): Promise<Faults> {
    await this.stage.show(edits)
    const {errors} = await this.stage.terraform('destroy')
    const left = this.#ids()
    const madeUp = this.madeUp.ids.map(armKey).sort()
    if (errors.length === 0 && isDeepStrictEqual(left, madeUp)) return {}
    return this.#elsewhere(this.#old, async () => {
      await this.stage.show([])
      const old = await this.stage.terraform('destroy')
      if (old.errors.length > 0) {
        return {gap: 'The old code cannot be destroyed on the emulator, so the destroy is not compared.'}
      }
      if (errors.length > 0) return {errors}
      const expected = this.#ids()
      const kept = left.filter((id) => !expected.includes(id)).map((id) => ({id, path: '', new: 'exists'}))
      const taken = expected.filter((id) => !left.includes(id)).map((id) => ({id, path: '', old: 'exists'}))
      return {differences: [...kept, ...taken]}
    })
  }

  #now(): Moment {
    return {store: this.emulator.store.copy(), state: this.stage.state}
  }

  #ids(): string[] {
    return this.emulator.store.snapshot().map(([id]) => id)
  }

  #since({store}: Moment): CloudDifference[] {
    return cloudDifferences(store.snapshot(), this.emulator.store.snapshot(), this.oldState)
  }

  async #elsewhere(moment: Moment, work: () => Promise<Faults>): Promise<Faults> {
    const goTo = ({store, state}: Moment): void => {
      this.emulator.store.restore(store)
      this.stage.state = state
    }
    const here = this.#now()
    goTo(moment)
    const faults = await work()
    goTo(here)
    return faults
  }
}
