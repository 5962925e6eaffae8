import type {InstanceKey, ModuleAddress} from '../model/address.js'
import {remembered} from '../model/collections/remembered.js'
import {isJsonList, type Json, type JsonObject} from '../model/json/json.js'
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

interface StoredModule {
  readonly address: ModuleAddress
  readonly blocks: Set<string>
}

const readModule = (text: Json | undefined): StoredModule => ({address: moduleField(text, 'module'), blocks: new Set()})

/** The format of Terraform 0.12 and later, and of OpenTofu. */
export function version4Instances(document: JsonObject): StateInstance[] {
  const instances: StateInstance[] = []
  // Each module and provider is named again by each of its resources.
  const modules = new Map<Json | undefined, StoredModule>()
  let last: {readonly text: Json | undefined; readonly provider: StateInstance['provider']} | undefined
  eachObject(document.resources, 'resources', (resource) => {
    const module = remembered(modules, resource.module, readModule)
    const type = nameField(resource.type, 'type')
    const whole = {
      module: module.address,
      mode: modeField(resource.mode, 'mode'),
      type,
      name: nameField(resource.name, 'name'),
    }
    if (!last?.text || last.text !== resource.provider) {
      last = {text: resource.provider, provider: providerField(resource.provider, type)}
    }
    const {provider} = last

    addOnce(module.blocks, `${whole.mode}.${type}.${whole.name}`, 'name')

    const hasSeveral = isJsonList(resource.instances) && resource.instances.length > 1
    const keys = hasSeveral ? new Set<InstanceKey | undefined>() : undefined
    eachObject(resource.instances, 'instances', (object) => {
      const key = keyField(object.index_key, 'index_key')
      if (keys && !object.deposed) addOnce(keys, key, 'index_key')
      const flat = !object.attributes && Boolean(object.attributes_flat)
      const attributes = flat
        ? unflatten(objectField(object.attributes_flat, 'attributes_flat'))
        : objectField(object.attributes ?? {}, 'attributes')
      const sensitive = textsAtPaths(attributes, object.sensitive_attributes)
      const instance: StateInstance = {
        address: resourceAddress(whole, key),
        // OpenTofu names the provider on each instance when its configuration has for_each.
        provider: object.provider ? providerField(object.provider, type) : provider,
        attributes,
        status: statusOf(object),
        flat,
      }
      instances.push(sensitive.length > 0 ? {...instance, sensitive} : instance)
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
