import type {Converted} from '../../convert/outcome.js'
import type {AzurermNeed} from '../../convert/repository/azurerm-needs.js'
import type {RuleVerdict} from '../../convert/review/index.js'
import type {CodeSettings} from '../../convert/settings.js'
import type {Outcome} from '../../model/run/outcome.js'
import type {Grade} from '../../verify/verdict.js'
import type {Delivered} from '../deliver.js'
import type {GenerateSettings} from '../generate/settings.js'
import type {AcceptSettings} from '../root/acceptances.js'
import type {FollowedResult} from './consumers.js'

export interface ConvertSettings
  extends AcceptSettings, CodeSettings, Pick<GenerateSettings, 'strategy' | 'templates'> {
  /** The worst grade that the first plan may have. From `rewrite` on, blocks that cost a write convert too. */
  readonly allow?: Grade
  /** Converts deployed resources of types outside the catalogue, from their live bodies. */
  readonly fromLive?: boolean
}

/** A folder of a module's repository that no other calls, with the local modules that it is the first to call. */
export interface RepositoryFolder {
  /** From the module's folder, which is `.` itself. */
  readonly path: string
  /** An `example` may also be a test's setup. A `deployment` has a state or a backend. It and any `other` are left alone. */
  readonly kind: 'deployment' | 'example' | 'module' | 'other' | 'submodule'
  readonly converted: number
  readonly stayed: number
}

export interface ConvertResult extends Converted, FollowedResult, Partial<Delivered> {
  readonly outcome: Outcome
  /** How many `import` blocks were written for the state. Undefined with no state. */
  readonly imports?: number
  /** In the AVM style: each rule that a move to azapi bears on, as the new code meets it. */
  readonly rules?: readonly RuleVerdict[]
  /** Set for a module that others call. */
  readonly repository?: {
    readonly folders: readonly RepositoryFolder[]
    /** The test files that were rewritten. */
    readonly tests: readonly string[]
    /** Beside the blocks that stay. */
    readonly needsAzurerm: readonly AzurermNeed[]
  }
}
