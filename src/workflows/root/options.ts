import type {Progress} from '../../model/run/progress.js'

/** Names one root module with one state, and says how to run Terraform there. */
export interface RootOptions {
  readonly dir: string
  /** A state file, or `-` for standard input. With none, the state comes from the root's backend. */
  readonly state?: string
  /** The Terraform or OpenTofu binary. */
  readonly terraform?: string
  /** Whether a release may be downloaded when no binary fits; a function is asked first. */
  readonly installTerraform?: boolean | ((version: string) => Promise<boolean>)
  readonly workspace?: string
  /** Each as `name=value`. */
  readonly vars?: readonly string[]
  readonly varFiles?: readonly string[]
  readonly backendConfig?: readonly string[]
  /** Added to the environment of every Terraform run. */
  readonly env?: Readonly<Record<string, string>>
  readonly progress?: Progress
  readonly signal?: AbortSignal
}
