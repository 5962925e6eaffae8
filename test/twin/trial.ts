import type {JsonObject} from '../../src/model/json/json.js'
import type {World} from './world.js'

/** One run of one module against one world. */
export interface Trial {
  readonly code: string
  /** The fixture's suffix, as it stands in the code, the inputs and the world. */
  readonly suffix: string
  readonly inputs: JsonObject
  readonly world: World
  /** `import` blocks, as if the module were the root. */
  readonly imports?: readonly string[]
  /** `converge` applies, and then plans again. */
  readonly mode: 'apply' | 'converge' | 'plan'
  /** Whether Azure may differ from the state. If not, no time is spent on a refresh. */
  readonly refreshes?: boolean
  readonly destroys?: boolean
  /** As with `-parallelism=1`: no write is refused because another is under way. */
  readonly takesTurns?: boolean
}

/** By instance, Terraform's word for what it planned. No-ops, reads, moves and imports are left out. */
export type Actions = Readonly<Record<string, string>>

export interface Outcome {
  readonly actions: Actions
  readonly error?: string
  /** After an apply, even one that failed. */
  readonly world?: World
  /** What a second plan would still change: by instance, how. */
  readonly again?: Actions
  /** The POST operations, such as `deallocate`, that it called. The store may not show what they do. */
  readonly operations?: readonly string[]
  /** The emulator's service files that may have had a part in it. */
  readonly services?: readonly string[]
}
