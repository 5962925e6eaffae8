import {parseArmId} from '../model/arm-id.js'
import {isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import type {BehaviourIn} from './behaviour.js'
import {at, dropNulls, leavesOf, mapValues, merge, objectsAt, textAt, without} from './document.js'
import {GUID, guidFor, type Resource} from './protocol.js'
import {asRecorded} from './recorded.js'

export type TypeBehaviour = BehaviourIn<Store>

/** The content of a `store.json`: each resource under its id in lower case. */
export type Snapshot = readonly (readonly [string, Resource])[]

/** Who set what in one resource. The oracle holds a conversion to the client's part only. */
export interface Provenance {
  /** What clients have written, less inline children, which have their own. */
  readonly sent: JsonObject
  /** By leaf path, what the server has filled in. A client may since have sent it back. */
  readonly serverSet: Readonly<Record<string, Json>>
}

function identityOf(resource: Resource): JsonObject {
  const assigned = at(resource, 'identity.userAssignedIdentities')
  const ids = (_: Json, id: string) => ({clientId: guidFor(id, 'clientId'), principalId: guidFor(id, 'principalId')})
  const isSystem = /SystemAssigned/i.test(textAt(resource, 'identity.type') ?? '')
  return {
    ...(isSystem && {principalId: guidFor(resource.id, 'principalId'), tenantId: GUID}),
    ...(isJsonObject(assigned) && {userAssignedIdentities: mapValues(assigned, ids)}),
  }
}

function membersOf(resource: Resource, {members = []}: TypeBehaviour): JsonObject {
  const present = members.filter((array) => at(resource, `properties.${array}`))
  const withIds = (array: string) =>
    objectsAt(resource, `properties.${array}`).map((item) => ({...item, id: `${resource.id}/${array}/${item.name}`}))
  return Object.fromEntries(present.map((array) => [array, withIds(array)]))
}

function amended(resource: Resource, patch: JsonObject): Resource {
  return {...merge(resource, patch), id: resource.id, name: resource.name, type: resource.type}
}

/** A PATCH that gives a key as null takes that key out, and so leaves the others. */
function isWholeMap(map: Json | undefined): boolean {
  return isJsonObject(map) && !Object.values(map).includes(null)
}

function refill<Value>(map: Map<string, Value>, from: ReadonlyMap<string, Value>): void {
  map.clear()
  for (const [key, value] of from) map.set(key, value)
}

export const isWithin = (id: string, scope: string) => `${id}/`.toLowerCase().startsWith(`${scope}/`.toLowerCase())

/** The top-level resource above a child, or nothing. */
export const topOf = (id: string) => /^(.*\/providers(?:\/[^/]+){3})\//i.exec(id)?.[1] ?? ''

/** The resources that the emulator holds. Ids match without regard to case, and keep the case they first came in. */
export class Store {
  readonly provenance = new Map<string, Provenance>()
  /** For data-plane routes to keep what is no ARM resource, under keys of their choosing. */
  readonly dataPlane = new Map<string, Json>()
  readonly #resources = new Map<string, Resource>()
  /** What was deleted and not made again. */
  readonly #graves = new Map<string, Resource>()

  constructor(private readonly types: ReadonlyMap<string, TypeBehaviour>) {}

  load(snapshot: Snapshot): void {
    for (const [key, resource] of snapshot) {
      this.#resources.set(key, resource)
      this.#graves.delete(key)
    }
  }

  copy(): Store {
    const copy = new Store(this.types)
    copy.restore(this)
    return copy
  }

  restore(from: Store): void {
    refill(this.#resources, from.#resources)
    refill(this.#graves, from.#graves)
    refill(this.provenance, from.provenance)
    refill(this.dataPlane, from.dataPlane)
  }

  /** The ids of what was made, written or deleted since the copy was taken. */
  changedSince(copy: Store): string[] {
    const ids = []
    for (const [key, resource] of this.#resources) if (copy.#resources.get(key) !== resource) ids.push(resource.id)
    for (const [key, resource] of copy.#resources) if (!this.#resources.has(key)) ids.push(resource.id)
    return ids
  }

  /** The deleted resource that has this id, or that it lies in. */
  graveOf(id: string): Resource | undefined {
    const segments = id.toLowerCase().split('/')
    return segments.map((_, end) => this.#graves.get(segments.slice(0, end + 1).join('/'))).find(Boolean)
  }

  snapshot(): Snapshot {
    return [...this.#resources].sort(([a], [b]) => (a < b ? -1 : 1))
  }

  behaviourOf(id: string): TypeBehaviour {
    return this.types.get(parseArmId(id)?.type.toLowerCase() ?? '') ?? {}
  }

  /** As a GET shows it, with its inline children. */
  get(id: string): Resource | undefined {
    const resource = this.#resources.get(id.toLowerCase())
    return resource && this.#view(resource)
  }

  /** The members of a collection, such as `<virtual network id>/subnets`. */
  list(collection: string): Resource[] {
    const prefix = `${collection.toLowerCase()}/`
    return this.where((key) => key.startsWith(prefix) && !key.includes('/', prefix.length))
  }

  ofType(type: string): Resource[] {
    return this.where((_, resource) => resource.type.toLowerCase() === type.toLowerCase())
  }

  /** Replaces the resource: what the body omits is gone. */
  put(id: string, body: JsonObject, apiVersion = ''): Resource {
    return this.#write(id, body, body, apiVersion)
  }

  /** As `put`, for what Azure makes by itself. */
  make(id: string, content: JsonObject): Resource {
    return this.#write(id, content, {})
  }

  patch(id: string, body: JsonObject): Resource {
    const sent = this.provenance.get(id.toLowerCase())?.sent ?? {}
    const maps = ['tags', 'identity.userAssignedIdentities', ...(this.behaviourOf(id).replacedByPatch ?? [])]
    const replaced = maps.filter((path) => isWholeMap(at(body, path)))
    const patched = (old: JsonObject) => merge(replaced.reduce(without, old), body)
    return this.#write(id, patched(this.#resources.get(id.toLowerCase()) ?? {}), patched(sent))
  }

  delete(id: string): void {
    const key = id.toLowerCase()
    const doomed = [...this.#resources].filter(([other]) => other === key || other.startsWith(`${key}/`))
    for (const [other, resource] of doomed) {
      this.#resources.delete(other)
      this.provenance.delete(other)
      this.#graves.set(other, resource)
    }
    for (const [, resource] of doomed) this.behaviourOf(resource.id).deleted?.(resource, this)
  }

  /** The test is given each id in lower case. */
  where(test: (key: string, resource: Resource) => boolean): Resource[] {
    const found: Resource[] = []
    this.#resources.forEach((resource, key) => test(key, resource) && found.push(this.#view(resource)))
    return found
  }

  #view(resource: Resource): Resource {
    const {inline = []} = this.behaviourOf(resource.id)
    const arrays = inline.map((array) => [array, this.list(`${resource.id}/${array}`)])
    return amended(resource, {properties: Object.fromEntries(arrays)})
  }

  /** With no API version, as in a PATCH, an inline array that is left out keeps its children. */
  #write(path: string, body: JsonObject, sentBody: JsonObject, apiVersion?: string): Resource {
    const key = path.toLowerCase()
    const id = this.#resources.get(key)?.id ?? path.replace(/\/resourcegroups\//i, '/resourceGroups/')
    const behaviour = this.behaviourOf(id)
    const own = (document: JsonObject) =>
      (behaviour.inline ?? []).reduce((rest, array) => without(rest, `properties.${array}`), dropNulls(document))

    const resource = this.#completed(id, own(body), behaviour)
    this.#resources.set(key, resource)
    this.#graves.delete(key)
    this.#noteProvenance(key, (behaviour.readOnly ?? []).reduce(without, own(sentBody)), resource)

    for (const array of behaviour.inline ?? []) {
      const since = behaviour.keptWhenOmittedSince?.[array]
      const mayOmit = apiVersion === undefined || (since !== undefined && apiVersion >= since)
      if (mayOmit && at(sentBody, `properties.${array}`) === undefined) continue
      this.#replaceChildren(`${id}/${array}`, objectsAt(sentBody, `properties.${array}`))
    }
    for (const [child, content] of Object.entries(behaviour.singletons ?? {})) {
      if (!this.#resources.has(`${key}/${child.toLowerCase()}`)) this.make(`${id}/${child}`, content)
    }
    behaviour.written?.(resource, this)
    return this.#view(resource)
  }

  #completed(id: string, body: JsonObject, behaviour: TypeBehaviour): Resource {
    const names = {id, name: id.slice(id.lastIndexOf('/') + 1), type: parseArmId(id)?.type ?? ''}
    const {defaults = {}, computed, inline = [], recorded = {}, writeOnly = []} = behaviour
    const filled = typeof defaults === 'function' ? defaults({...body, ...names}, this) : defaults
    const key = id.toLowerCase()
    const around = {old: this.#resources.get(key), top: this.#resources.get(topOf(key))}
    const answered = asRecorded({...merge(filled, body), ...names}, recorded, around)
    const given = {
      ...inline.reduce<JsonObject>((rest, array) => without(rest, `properties.${array}`), answered),
      ...names,
    }
    const resource = amended(given, {
      location: textAt(given, 'location')?.toLowerCase().replaceAll(' ', ''),
      identity: body.identity && identityOf(given),
      properties: {provisioningState: 'Succeeded', ...membersOf(given, behaviour)},
    })
    return {...writeOnly.reduce(without, merge(resource, computed?.(resource, this) ?? {})), ...names}
  }

  #noteProvenance(key: string, sent: JsonObject, resource: Resource): void {
    const sentLeaves = new Map(leavesOf(sent))
    const filled = leavesOf(resource).filter(([path]) => !sentLeaves.has(path))
    this.provenance.set(key, {sent, serverSet: {...this.provenance.get(key)?.serverSet, ...Object.fromEntries(filled)}})
  }

  #replaceChildren(collection: string, children: readonly JsonObject[]): void {
    const names = new Set(children.map((child) => String(child.name).toLowerCase()))
    for (const old of this.list(collection)) if (!names.has(old.name.toLowerCase())) this.delete(old.id)
    for (const child of children) this.put(`${collection}/${child.name}`, child)
  }
}
