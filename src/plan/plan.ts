import type {ResourceAddress} from '../model/address.js'
import type {Diagnostic} from '../model/diagnostic.js'
import type {Json, JsonObject} from '../model/json/json.js'
import type {ValuePath} from '../model/json/json-path.js'
import type {Product} from '../model/run/product.js'

/** Terraform's list of actions as one word. A list that azshift does not know is `unrecognised`, and never passes. */
export type Action = 'no-op' | 'create' | 'read' | 'update' | 'replace' | 'delete' | 'forget' | 'unrecognised'

/** A value before and after. Both may hold secrets: read what is needed, and never print the whole. */
export interface Change<Value extends Json = Json> {
  readonly action: Action
  /** As Terraform lists them. */
  readonly actions: readonly string[]
  readonly before: Value | undefined
  /** What is not known until the apply is missing here, and marked in `afterUnknown`. */
  readonly after: Value | undefined
  /** Each of these three has the value's shape, with `true` at the parts that it marks. */
  readonly afterUnknown: Json
  readonly beforeSensitive: Json
  readonly afterSensitive: Json
}

export interface ResourceChange extends Change<JsonObject> {
  readonly address: ResourceAddress
  /** Set when the plan moves the instance. `before` then has the new type's attributes. */
  readonly previousAddress: ResourceAddress | undefined
  /** The provider's type, such as `azapi`. */
  readonly provider: string
  /** The key of a deposed object, which shares its address with the current one. */
  readonly deposed: string | undefined
  readonly imported: boolean
  /** The attributes that force a replacement. */
  readonly replacePaths: readonly ValuePath[]
  /** Terraform's `action_reason`, such as `replace_because_tainted`. */
  readonly reason: string | undefined
}

export interface OutputChange extends Change {
  readonly name: string
}

/** An object of the state that the plan starts from, as refreshed and under its address after the moves. */
export interface PriorObject {
  readonly address: ResourceAddress
  readonly values: JsonObject
  readonly sensitive: Json
}

/** What is known only of a plan that azshift made itself. */
export interface PlanRun {
  readonly product: Product
  /** Versions by provider type, such as `azapi`. */
  readonly providers: Readonly<Record<string, string>>
}

export interface Plan {
  /** Only a `complete` plan lists everything. A `failed` one has what was planned before the failure, if anything. */
  readonly status: 'complete' | 'partial' | 'failed'
  /** Why it failed, in Terraform's words less any secret. A saved plan does not keep them. */
  readonly errors: readonly Diagnostic[]
  /** Managed instances, and the data sources whose reading waits for the apply. */
  readonly changes: readonly ResourceChange[]
  /** What the refresh found changed or gone. */
  readonly drift: readonly ResourceChange[]
  readonly outputs: readonly OutputChange[]
  /** Data sources too. */
  readonly prior: readonly PriorObject[]
  /** The root's input variables. May hold secrets. */
  readonly variables: JsonObject
  /** The `configuration` part of Terraform's JSON, unchanged. */
  readonly configuration: JsonObject
  readonly terraformVersion: string | undefined
  readonly run: PlanRun | undefined
}

/** A plan that failed before Terraform could save anything. */
export const FAILED_PLAN: Plan = {
  status: 'failed',
  errors: [],
  changes: [],
  drift: [],
  outputs: [],
  prior: [],
  variables: {},
  configuration: {},
  terraformVersion: undefined,
  run: undefined,
}
