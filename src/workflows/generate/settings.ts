import type {FileEdit} from '../../model/files/file-edit.js'
import type {PairMap} from '../../pair/answers/pair-map.js'
import type {Strategy} from '../../route/routing.js'

export interface GenerateSettings {
  /** Works from the state and the code alone. */
  readonly offline?: boolean
  /** A saved plan, as JSON, to use in place of running one. */
  readonly plan?: string
  /** A map file, or its contents. */
  readonly map?: PairMap | string
  /** `auto` moves what can be moved, but leaves alone what an earlier run imported. */
  readonly strategy?: Strategy
  /** A folder of templates that replace the built-in ones of the same names. */
  readonly templates?: string
  /** Writes into the module calls the inputs that were renamed, and those that keep today's infrastructure. */
  readonly fixInputs?: boolean
  /** Lets key vault keys and secrets go to azapi. */
  readonly secrets?: boolean
}

export interface GenerateInOptions extends GenerateSettings {
  /** Edits to read, and to plan, as if they were written. */
  readonly pending?: readonly FileEdit[]
  /** Leaves the file of moves alone. An import that needs a `removed` block in it is then left out. */
  readonly onlyImports?: boolean
  /** The result will be verified, so the second plan of that may start beside this step's own. */
  readonly isVerifiedNext?: boolean
}
