import type {ModuleAddress} from '../model/address.js'
import type {Json, JsonObject} from '../model/json.js'
import {
  eachObject,
  keyField,
  modeField,
  moduleField,
  nameField,
  objectField,
  providerField,
  resourceAddress,
} from './fields.js'
import {unflatten} from './flatmap.js'
import type {StateInstance} from './state.js'

/** The format of Terraform 0.12 and later, and of OpenTofu. */
export function version4Instances(document: JsonObject): StateInstance[] {
  const instances: StateInstance[] = []
  const modules = new Map<Json | undefined, ModuleAddress>()
  eachObject(document.resources, 'resources', (resource) => {
    const module = modules.get(resource.module) ?? moduleField(resource.module, 'module')
    modules.set(resource.module, module)
    const type = nameField(resource.type, 'type')
    const whole = {module, mode: modeField(resource.mode, 'mode'), type, name: nameField(resource.name, 'name')}
    const provider = providerField(resource.provider, type)

    eachObject(resource.instances, 'instances', (object) => {
      const flat = !object.attributes && Boolean(object.attributes_flat)
      instances.push({
        address: resourceAddress(whole, keyField(object.index_key, 'index_key')),
        // OpenTofu names the provider on each instance when its configuration has for_each.
        provider: object.provider ? providerField(object.provider, type) : provider,
        attributes: flat
          ? unflatten(objectField(object.attributes_flat, 'attributes_flat'))
          : objectField(object.attributes ?? {}, 'attributes'),
        status: statusOf(object),
        flat,
      })
    })
  })
  return instances
}

function statusOf(object: JsonObject): StateInstance['status'] {
  if (object.deposed) return 'deposed'
  return object.status === 'tainted' ? 'tainted' : 'current'
}
