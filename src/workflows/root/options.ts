import type {JsonObject} from '../../model/json/json.js'
import type {Progress} from '../../model/run/progress.js'
import type {Grade} from '../../verify/verdict.js'
import type {AcceptSettings} from './acceptances.js'

/** Names one root module with one state, and says how to run Terraform there and what its owners allow. */
export interface RootOptions extends AcceptSettings {
  readonly dir: string
  /** A state file, or `-` for standard input. With none, the state comes from the root's backend. */
  readonly state?: string
  /** The Terraform or OpenTofu binary. */
  readonly terraform?: string
  /** Whether a release may be downloaded when no binary fits; a function is asked first. */
  readonly installTerraform?: boolean | ((version: string) => Promise<boolean>)
  readonly workspace?: string
  /** What reports call this state, where its workspace's name does not single it out. */
  readonly stateName?: string
  /** Each as `name=value`. */
  readonly vars?: readonly string[]
  readonly varFiles?: readonly string[]
  readonly backendConfig?: readonly string[]
  /** Added to the environment of every Terraform run. */
  readonly env?: Readonly<Record<string, string>>
  /** The worst grade that this root's plan may have. It beats the one that a run gives all roots. */
  readonly allow?: Grade
  /** Writes an import even if its id holds a value that the state marks as sensitive. */
  readonly sensitiveIds?: boolean
  /** Lets the Terragrunt units of one run read each dependency's state only once. */
  readonly dependencyOutputs?: Map<string, Promise<JsonObject>>
  /** Never runs two plans of this state at once. */
  readonly plansInTurn?: boolean
  readonly progress?: Progress
  readonly signal?: AbortSignal
}
