import {at, mapValues, objectsAt, textAt} from '../../src/emulator/document.js'
import type {Services} from '../../src/emulator/services.js'
import {Store} from '../../src/emulator/store.js'
import {splitVersionedType} from '../../src/model/arm-id.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import type {Instance} from './evaluate.js'

/** As azapi lays `sensitive_body` over `body`: a list's items meet by name, or else by position. */
function overlay(under: Json | undefined, over: Json): Json | undefined {
  if (isJsonObject(under) && isJsonObject(over)) {
    return {...under, ...mapValues(over, (value, key) => overlay(under[key], value))}
  }
  if (!isJsonList(under) || !isJsonList(over) || under.length === 0) return over ?? under
  return under.map((item, index) => {
    const name = textAt(item, 'name')
    const secret = name ? over.find((other) => textAt(other, 'name') === name) : over[index]
    return overlay(item, secret ?? null) ?? item
  })
}

function requestBody({values}: Instance): JsonObject {
  const [identity] = objectsAt(values, 'identity')
  const ids = isJsonList(identity?.identity_ids) ? identity.identity_ids : []
  const outside = {
    location: values.location ?? undefined,
    tags: values.tags ?? undefined,
    identity: identity && {type: identity.type, userAssignedIdentities: Object.fromEntries(ids.map((id) => [id, {}]))},
  }
  const body = overlay(overlay(outside, values.body ?? null), values.sensitive_body ?? null)
  return isJsonObject(body) ? body : {}
}

const apiVersionOf = ({values}: Instance) => splitVersionedType(String(values.type)).apiVersion

export const isWhole = ({address}: Instance) => address.startsWith('azapi_resource.')

export function targetOf({id, values}: Instance): string {
  return values.action ? `${id}/${values.action}` : id
}

/** The lists in the body that `ignore_changes` leaves to other resources. */
export function ignoredLists({ignored, values}: Instance): string[] {
  return ignored.filter((path) => path.startsWith('body.') && isJsonList(at(values, path))).map((path) => path.slice(5))
}

/** What ARM would hold if the converted code were deployed from scratch. */
export function replay(instances: readonly Instance[], {types}: Services): Store {
  const store = new Store(types)
  const deployed = instances.filter(({values}) => values.when !== 'destroy')
  const parentsFirst = deployed.toSorted((a, b) => a.id.length - b.id.length)
  for (const whole of parentsFirst.filter(isWhole)) store.put(whole.id, requestBody(whole), apiVersionOf(whole))
  for (const part of parentsFirst.filter((instance) => !isWhole(instance))) {
    if (part.values.method === 'PUT') {
      store.put(targetOf(part), requestBody(part), apiVersionOf(part))
    } else if (part.values.method === 'PATCH' || part.address.startsWith('azapi_update_resource.')) {
      store.patch(targetOf(part), requestBody(part))
    }
  }
  return store
}

/** The ids of the children that the instance's next PUT would delete, for an edit as small as a tag. */
export function lostOnNextWrite(instance: Instance, deployed: Store, {types}: Services): string[] {
  const {inline = []} = deployed.behaviourOf(instance.id)
  const exposed = inline.filter((array) => !ignoredLists(instance).includes(`properties.${array}`))
  if (exposed.length === 0) return []
  const later = new Store(types)
  later.load(deployed.snapshot())
  later.put(instance.id, requestBody(instance), apiVersionOf(instance))
  const children = exposed.flatMap((array) => deployed.list(`${instance.id}/${array}`))
  return children.map(({id}) => id).filter((id) => !later.get(id))
}
