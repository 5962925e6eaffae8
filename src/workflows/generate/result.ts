import type {InputChange} from '../../config/evaluate/steer.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {Outcome} from '../../model/run/outcome.js'
import type {Noted, Pair} from '../../pair/settle/verdicts.js'
import type {OpenDecision} from './draft.js'

/** What one drafting of the blocks comes to. */
export interface Blocks {
  readonly outcome: Outcome
  readonly workspace: string
  readonly pairs: readonly Pair[]
  /** Imports that have no old address: a GUID for a name, or a child that the state lost. */
  readonly adopted: readonly Noted[]
  /** Taken out of the state with no new address, and left in Azure. */
  readonly forgotten: readonly Noted[]
  /** Those that may have become one of several instances in the code. */
  readonly doubtful: readonly OpenDecision[]
  /** Those that the code no longer has. */
  readonly dropped: readonly OpenDecision[]
  /** Those that have a new address, but would not survive there. */
  readonly replaced: readonly OpenDecision[]
  /** Those that the map, or a `removed` block in the root, lets the plan destroy. */
  readonly letGo: readonly string[]
  /** How many blocks of each type the generated files hold. */
  readonly blocks: {readonly moved: number; readonly removed: number; readonly import: number}
  /** The plan with these blocks, if one was made and ran to its end. */
  readonly plan: {readonly add: number; readonly change: number; readonly destroy: number} | undefined
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

/** All that is left for a person to decide. */
export function decisionsOf({
  replaced,
  doubtful,
  dropped,
}: Pick<Blocks, 'doubtful' | 'dropped' | 'replaced'>): OpenDecision[] {
  return [...replaced, ...doubtful, ...dropped]
}

/** What `fixInputs` wrote into the module calls. Each is `tested` if a plan ran to its end with it. */
export interface FixedInputs {
  readonly renamed: readonly {
    readonly module: string
    readonly from: string
    readonly to: string
    readonly tested: boolean
  }[]
  readonly set: readonly InputChange[]
}
