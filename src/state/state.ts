import type {ResourceAddress} from '../model/address.js'
import type {Diagnostic} from '../model/diagnostic.js'
import type {JsonObject} from '../model/json/json.js'

/** One object in a state, whichever format it came in. */
export interface StateInstance {
  readonly address: ResourceAddress
  /** The provider's type, such as `azurerm`, and the alias of its configuration. */
  readonly provider: {readonly name: string; readonly alias?: string}
  /** May hold secrets: read what is needed, and never print the whole. */
  readonly attributes: JsonObject
  /** The texts among its attributes that the state marks as sensitive, if any. */
  readonly sensitive?: readonly string[]
  readonly status: 'current' | 'deposed' | 'tainted'
  /** Stored as `attributes_flat`, which no provider can move. `attributes` is nested all the same, with text values. */
  readonly flat: boolean
  /** Whether a deposed object, left by a replacement that failed, shares the address. */
  readonly hasDeposed?: boolean
}

export interface State {
  readonly format: 'show-json' | 'v3' | 'v4'
  /** Undefined where the format has none, or it is too large to hold exactly. */
  readonly serial: number | undefined
  readonly lineage: string | undefined
  readonly instances: readonly StateInstance[]
  /** Among them, the steps that an old state needs before it can be moved. */
  readonly diagnostics: readonly Diagnostic[]
}
