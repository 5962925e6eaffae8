import type {Snapshot} from '../../src/emulator/store.js'
import type {JsonObject} from '../../src/model/json/json.js'
import {sliceOf} from './code.js'
import {type Drift, drifted} from './drift.js'
import type {Form, Program} from './forms.js'
import type {Secret} from './secrets.js'
import type {Actions, Trial} from './trial.js'
import {NOTHING} from './world.js'

/** What is done to both twins: one edit that is only planned, or several that are applied together. */
export interface Case {
  readonly title: string
  /** Each edit in words. */
  readonly edits: readonly string[]
  /** With none, it suits both forms. */
  readonly form?: Form
  /** The one subject that it concerns, if the others can be left out. */
  readonly subject?: string
  readonly inputs?: JsonObject
  readonly drifts?: readonly Drift[]
  readonly applies?: boolean
  readonly lifecycle?: 'deploy' | 'destroy'
}

/** A case, with what azurerm did. */
export interface Judged extends Case {
  readonly actions: Actions
  readonly store?: Snapshot
  readonly secrets?: readonly Secret[]
}

const slices = new Map<string, string>()

/** `seeds` are the blocks that stand for the case's subject. With none, the whole program runs. */
export function trialOf(one: Case, program: Program, suffix: string, seeds: readonly string[]): Trial {
  const key = `${seeds} ${program.code}`
  if (seeds.length > 0 && !slices.has(key)) slices.set(key, sliceOf(program.code, seeds, suffix))
  return {
    code: slices.get(key) ?? program.code,
    suffix,
    inputs: {...program.inputs, ...one.inputs},
    world: one.lifecycle === 'deploy' ? NOTHING : drifted(program.world, one.drifts ?? []),
    mode: one.applies ? 'apply' : 'plan',
    refreshes: one.drifts !== undefined,
    destroys: one.lifecycle === 'destroy',
  }
}

export const replaces = ({actions}: Pick<Judged, 'actions'>) => Object.values(actions).includes('replace')
