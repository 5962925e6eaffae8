import type {Json, JsonObject} from '../model/json/json.js'
import type {ArmRequest, Refusal, Reply, Resource, ResourceEffect} from './protocol.js'
import type {Recorded} from './recorded.js'

/** How one ARM type departs from plain storage, in which a PUT replaces the resource and a GET returns it. */
export interface BehaviourIn<Store> {
  /** What recordings of Azure show. A service's own options, which are model-labelled, add to it. */
  readonly recorded?: Recorded
  /** What Azure fills in where the request has nothing. It comes before a recorded value. */
  readonly defaults?: JsonObject | ((resource: Resource, store: Store) => JsonObject)
  /** What Azure sets whatever the request says. */
  readonly computed?: (resource: Resource, store: Store) => JsonObject
  /** Dotted paths that azurerm sends though ARM's schema has them read-only. No conversion has to send them. */
  readonly readOnly?: readonly string[]
  /** Dotted paths that a GET never returns, such as passwords. */
  readonly writeOnly?: readonly string[]
  /** Arrays in `properties` whose named items get an `id`, but are no resources of their own. */
  readonly members?: readonly string[]
  /** Arrays in `properties` that hold child resources. A PUT deletes the children that it leaves out. */
  readonly inline?: readonly string[]
  /** For an inline array, the API version from which a PUT with no such key keeps the children. */
  readonly keptWhenOmittedSince?: Readonly<Record<string, string>>
  /** Children that exist as soon as the parent does, by relative path, such as `blobServices/default`. */
  readonly singletons?: Readonly<Record<string, JsonObject>>
  /** The bodies of POSTs to `<id>/<action>`. An action that is not listed answers `{}`. */
  readonly actions?: Readonly<Record<string, (resource: Resource, request: ArmRequest, store: Store) => Json>>
  /** The status that the provider's SDK demands, where it is not 200. */
  readonly status?: Readonly<Partial<Record<'DELETE' | 'PATCH' | 'POST' | 'PUT', number>>>
  /** Dotted paths of maps that a PATCH replaces whole, as it does `tags`. */
  readonly replacedByPatch?: readonly string[]
  /** What else Azure does when the resource is written, such as making a machine's disk. */
  readonly written?: (resource: Resource, store: Store) => void
  /** What else Azure does when the resource is deleted, alone or with its group. */
  readonly deleted?: (resource: Resource, store: Store) => void

  /** Dotted paths of ids that must exist when they are written. */
  readonly needs?: readonly string[]
  /** As `needs`, and what they name cannot be deleted while they do. */
  readonly uses?: readonly string[]
  /** The answer to an id in `needs` or `uses` that names nothing. */
  readonly whenMissing?: Refusal
  /** The answer to deleting this resource, or one of its `members`, while another uses it. */
  readonly whenInUse?: Refusal
  /** Collections of children that fixtures name without making. Such a child exists until it is deleted. */
  readonly presumed?: readonly string[]
  /** Dotted paths that cannot change once the resource exists. No `location` can. */
  readonly fixed?: readonly string[]
  /** The answer to a change of one of `fixed`. */
  readonly whenFixed?: Refusal
  /** Any other rule. It is given the store as the request would leave it, and as it was. */
  readonly refuses?: (change: ResourceEffect, store: Store, earlier: Store) => Reply | undefined
  /** Names what a write keeps busy while it lasts. A second write to that fails. */
  readonly occupies?: (request: ArmRequest, store: Store) => string
}
