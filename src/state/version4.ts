import type {InstanceKey, ModuleAddress} from '../model/address.js'
import type {Json, JsonObject} from '../model/json/json.js'
import {
  eachObject,
  keyField,
  MalformedField,
  modeField,
  moduleField,
  nameField,
  objectField,
  providerField,
  resourceAddress,
} from './fields.js'
import {unflatten} from './flatmap.js'
import {textsAtPaths} from './marks.js'
import type {StateInstance} from './state.js'

/** The format of Terraform 0.12 and later, and of OpenTofu. */
export function version4Instances(document: JsonObject): StateInstance[] {
  const instances: StateInstance[] = []
  // Each module and provider is named again by each of its resources.
  const modules = new Map<Json | undefined, {address: ModuleAddress; blocks: Set<string>}>()
  const providers = new Map<Json | undefined, StateInstance['provider']>()
  eachObject(document.resources, 'resources', (resource) => {
    const module = modules.get(resource.module) ?? {address: moduleField(resource.module, 'module'), blocks: new Set()}
    modules.set(resource.module, module)
    const type = nameField(resource.type, 'type')
    const whole = {
      module: module.address,
      mode: modeField(resource.mode, 'mode'),
      type,
      name: nameField(resource.name, 'name'),
    }
    const provider = providers.get(resource.provider) ?? providerField(resource.provider, type)
    if (resource.provider) providers.set(resource.provider, provider)

    addOnce(module.blocks, `${whole.mode}.${type}.${whole.name}`, 'name')

    const keys = new Set<InstanceKey | undefined>()
    eachObject(resource.instances, 'instances', (object) => {
      const key = keyField(object.index_key, 'index_key')
      if (!object.deposed) addOnce(keys, key, 'index_key')
      const flat = !object.attributes && Boolean(object.attributes_flat)
      const attributes = flat
        ? unflatten(objectField(object.attributes_flat, 'attributes_flat'))
        : objectField(object.attributes ?? {}, 'attributes')
      const sensitive = textsAtPaths(attributes, object.sensitive_attributes)
      instances.push({
        address: resourceAddress(whole, key),
        // OpenTofu names the provider on each instance when its configuration has for_each.
        provider: object.provider ? providerField(object.provider, type) : provider,
        attributes,
        ...(sensitive.length > 0 && {sensitive}),
        status: statusOf(object),
        flat,
      })
    })
  })
  return instances
}

function addOnce<Key>(seen: Set<Key>, key: Key, path: string): void {
  if (seen.has(key)) throw new MalformedField(path, 'unique')
  seen.add(key)
}

function statusOf(object: JsonObject): StateInstance['status'] {
  if (object.deposed) return 'deposed'
  return object.status === 'tainted' ? 'tainted' : 'current'
}
