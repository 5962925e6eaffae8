import {createHash} from 'node:crypto'
import type {IncomingHttpHeaders} from 'node:http'

import type {Json, JsonObject} from '../model/json/json.js'
import type {Recorded} from './recorded.js'
import type {Store} from './store.js'

/** The subscription, the tenant and the caller. */
export const GUID = '11111111-1111-1111-1111-111111111111'

export interface Resource extends JsonObject {
  readonly id: string
  readonly name: string
  readonly type: string
}

export interface Request {
  readonly method: string
  /** Without the port. Anything but `127.0.0.1` is a data-plane call. */
  readonly host: string
  readonly path: string
  readonly query: URLSearchParams
  readonly headers: IncomingHttpHeaders
  readonly text: string
  /** Empty unless the text is a JSON object. */
  readonly body: JsonObject
}

export interface Reply {
  readonly status: number
  /** A string is sent as XML, and anything else as JSON. */
  readonly body?: Json
  readonly headers?: Readonly<Record<string, string>>
  /** Milliseconds for which the reply is held back. */
  readonly delay?: number
}

/** One of Azure's errors, less its message. */
export type Refusal = readonly [status: number, code: string]

/** What a request would do to one resource. It is made if there is no `before`, and deleted if there is no `after`. */
export interface Change {
  readonly id: string
  readonly before?: Resource
  readonly after?: Resource
  readonly request: Request
}

/** How one ARM type departs from plain storage, in which a PUT replaces the resource and a GET returns it. */
export interface TypeBehaviour {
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
  readonly actions?: Readonly<Record<string, (resource: Resource, request: Request, store: Store) => Json>>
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
  readonly refuses?: (change: Change, store: Store, earlier: Store) => Reply | undefined
  /** Names what a write keeps busy while it lasts. A second write to that fails. */
  readonly occupies?: (request: Request, store: Store) => string
}

/** Answers before the store does. An answer of undefined passes the request on. */
export interface Route {
  readonly method?: string
  /** Set for a data-plane route, such as `/\.vault\.localhost$/`. */
  readonly host?: RegExp
  readonly path: RegExp
  readonly answer: (request: Request, store: Store) => Reply | undefined
}

/** The default export of each file in `services/`. */
export interface Service {
  readonly types?: Readonly<Record<string, TypeBehaviour>>
  readonly routes?: readonly Route[]
}

export function ok(body: Json): Reply {
  return {status: 200, body}
}

export function failure(status: number, code: string, message: string): Reply {
  return {status, body: {error: {code, message}}}
}

/** The same on every run, and different for each resource and purpose, so that a mixed-up attribute shows. */
export function guidFor(id: string, purpose: string): string {
  const hex = createHash('sha256').update(`${id.toLowerCase()} ${purpose}`).digest('hex')
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
}

/** An access key, in base64, as stable and as distinct as `guidFor`. */
export function keyFor(id: string, purpose: string): string {
  return Buffer.from(guidFor(id, purpose)).toString('base64')
}
