// What Azure refuses, for any type. Each service's file says where the rules apply.
import {parseArmId} from '../model/arm-id.js'
import type {Json} from '../model/json/json.js'
import {allAt, textAt} from './document.js'
import {type ArmRequest, failure, type Refusal, type Reply, type Resource, type ResourceEffect} from './service.js'
import {isWithin, type Store, topOf} from './store.js'

const GROUPS = 'microsoft.resources/resourcegroups'

const isGroup = (id: string) => parseArmId(id)?.type.toLowerCase() === GROUPS
const isTarget = ({id, request}: ResourceEffect) => id.toLowerCase() === request.path.toLowerCase()

function idsAt(resource: Resource, paths: readonly string[] = []): string[] {
  const values = paths.flatMap((path) => allAt(resource, path))
  return values.filter((value): value is string => typeof value === 'string' && value.startsWith('/subscriptions/'))
}

function memberIds(resource: Resource | undefined, store: Store): string[] {
  if (!resource) return []
  const paths = store.behaviourOf(resource.id).members?.map((array) => `properties.${array}.id`)
  return idsAt(resource, paths).map((id) => id.toLowerCase())
}

/** An id of which the store knows nothing is taken for something that was there before. */
function isMissing(id: string, store: Store): boolean {
  if (store.get(id)) return false
  if (store.graveOf(id)) return true
  const top = store.get(topOf(id))
  if (!top || memberIds(top, store).includes(id.toLowerCase())) return false
  return !store.behaviourOf(top.id).presumed?.some((collection) => isWithin(id, `${top.id}/${collection}`))
}

/** Both errors are in the recordings of azure-service-operator. */
function refuseOrphan({id, before, after}: ResourceEffect, store: Store): Reply | undefined {
  const parent = after && !before && store.graveOf(parseArmId(id)?.parentId ?? '')
  if (!parent) return undefined
  const code = isGroup(parent.id) ? 'ResourceGroupNotFound' : 'ParentResourceNotFound'
  return failure(404, code, `${parent.id} could not be found.`)
}

function refuseMissing({id, after, request}: ResourceEffect, store: Store): Reply | undefined {
  if (!after) return undefined
  const {needs = [], uses = [], whenMissing = [400, 'LinkedInvalidPropertyId']} = store.behaviourOf(id)
  const isNamed = (target: string) => request.text.toLowerCase().includes(`"${target.toLowerCase()}"`)
  const missing = idsAt(after, [...needs, ...uses]).find((target) => isNamed(target) && isMissing(target, store))
  if (missing) return failure(...whenMissing, `Resource ${missing} referenced by resource ${id} was not found.`)
  const identities = allAt(after, 'identity.userAssignedIdentities').flatMap((map) => Object.keys(map ?? {}))
  const identity = identities.find((target) => isNamed(target) && isMissing(target, store))
  return identity ? failure(400, 'FailedIdentityOperation', `${identity} was not found.`) : undefined
}

/** The same for values that differ only in letter case or order. Empty for a value that is off or not there. */
function essence(values: readonly Json[]): string {
  const stated = values.filter((value) => value !== '' && value !== false)
  return stated
    .map((value) => JSON.stringify(value).toLowerCase())
    .sort()
    .join()
}

function refuseFixed({id, before, after}: ResourceEffect, store: Store): Reply | undefined {
  if (!before || !after) return undefined
  const [from, to] = [before, after].map((resource) => textAt(resource, 'location'))
  if (from && to && from.toLowerCase().replaceAll(' ', '') !== to) {
    const code = isGroup(id) ? 'InvalidResourceGroupLocation' : 'InvalidResourceLocation'
    return failure(409, code, `${id} already exists in location '${from}'.`)
  }
  const {fixed = [], whenFixed = [409, 'PropertyChangeNotAllowed']} = store.behaviourOf(id)
  const sent = store.provenance.get(id.toLowerCase())?.sent
  const changed = fixed.find((path) => {
    const old = allAt(before, path)
    const asked = allAt(sent, path).filter((value) => value !== '')
    // Where the store has no text or number, Azure would have a default, which may be the one that is asked for.
    const isKnown = old.length > 0 || asked.includes(true) || /zones$/i.test(path)
    return isKnown && asked.length > 0 && essence(old) !== essence(allAt(after, path))
  })
  return changed ? failure(...whenFixed, `Changing property '${changed}' of ${id} is not allowed.`) : undefined
}

function refuseInUse(changes: readonly ResourceEffect[], store: Store): Reply | undefined {
  const owners = new Map<string, ResourceEffect>()
  for (const change of changes) {
    const kept = memberIds(change.after, store)
    const lost = memberIds(change.before, store).filter((member) => !kept.includes(member))
    for (const id of change.after ? lost : [change.id.toLowerCase(), ...lost]) owners.set(id, change)
  }
  if (owners.size === 0) return undefined
  for (const user of store.where((key) => store.behaviourOf(key).uses !== undefined)) {
    for (const target of idsAt(user, store.behaviourOf(user.id).uses)) {
      const owner = owners.get(target.toLowerCase())
      if (!owner) continue
      const {whenInUse = [409, 'Conflict']} = store.behaviourOf(owner.id)
      const refusal: Refusal = isGroup(owner.request.path) ? [409, 'ResourceGroupDeletionBlocked'] : whenInUse
      return failure(...refusal, `${target} is in use by ${user.id} and cannot be deleted.`)
    }
  }
  return undefined
}

/** A rule for `refuses`: the resource cannot be deleted by itself while it has children in that collection. */
export function whileItHolds(collection: string, refusal: Refusal) {
  return (change: ResourceEffect, _: Store, earlier: Store): Reply | undefined => {
    const [child] = !change.after && isTarget(change) ? earlier.list(`${change.id}/${collection}`) : []
    return child && failure(...refusal, `Cannot delete resource while nested resources exist: ${child.id}`)
  }
}

function refusalOf(request: ArmRequest, store: Store, earlier: Store): Reply | undefined {
  const changes = store
    .changedSince(earlier)
    .map((id) => ({id, before: earlier.get(id), after: store.get(id), request}))
  for (const change of changes) {
    for (const rule of [refuseOrphan, refuseFixed, refuseMissing, store.behaviourOf(change.id).refuses]) {
      const refusal = rule?.(change, store, earlier)
      if (refusal) return refusal
    }
  }
  return refuseInUse(changes, store)
}

/** Judges a request by all that it changes, inline children too, and undoes it if Azure would refuse. */
export function unlessRefused(request: ArmRequest, store: Store, carryOut: () => Reply): Reply {
  if (request.method === 'GET') return carryOut()
  const earlier = store.copy()
  const reply = carryOut()
  const refusal = refusalOf(request, store, earlier)
  if (refusal) store.restore(earlier)
  return refusal ?? reply
}
