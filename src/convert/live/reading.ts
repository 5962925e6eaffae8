import type {Expression} from '../../hcl/syntax.js'
import type {ResourceAddress} from '../../model/address.js'
import type {ArmId} from '../../model/arm-id.js'
import type {Json, JsonObject} from '../../model/json/json.js'

/** One deployed instance, as each provider sees it. Any of it may hold secrets. */
export interface LiveInstance {
  readonly address: ResourceAddress
  readonly armId: ArmId
  /** azurerm's attributes, refreshed. */
  readonly stored: JsonObject
  /** The shape of `stored`, with `true` at what is sensitive. */
  readonly sensitive: readonly Json[]
  /** The attributes of its azapi import: `type`, `location`, `tags`, `identity`, `body` and `output`. */
  readonly live: JsonObject
  /** The ARM resources right under it that other blocks manage. */
  readonly children: readonly ArmId[]
  /** What an expression gives in this instance; undefined where that is not known. */
  evaluate(expression: Expression): Json | undefined
  /** The managed resource that has this id, in the same module instance. */
  neighbour(id: string): ResourceAddress | undefined
}

/** Every instance of one block. */
export type LiveInstances = readonly [LiveInstance, ...LiveInstance[]]
