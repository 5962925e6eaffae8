import type {ModuleAddress, ResourceAddress} from '../model/address.js'
import {isJsonList, type Json, type JsonObject} from '../model/json/json.js'
import {eachObject, MalformedField, nameField, objectField, providerField, resourceAddress} from './fields.js'
import {unflatten} from './flatmap.js'
import type {StateInstance} from './state.js'

/** The format of Terraform 0.7 to 0.11, in which every object is flat. */
export function version3Instances(document: JsonObject): StateInstance[] {
  const instances: StateInstance[] = []
  eachObject(document.modules, 'modules', (entry) => {
    const module = modulePath(entry.path)
    for (const [key, value] of Object.entries(objectField(entry.resources ?? {}, 'resources'))) {
      const address = legacyAddress(module, key)
      const path = `resources["${key}"]`
      const resource = objectField(value, path)
      const provider = providerField(resource.provider, address.type)
      const add = (object: JsonObject, status: StateInstance['status']): void => {
        const attributes = unflatten({id: object.id, ...objectField(object.attributes ?? {}, `${path}.attributes`)})
        instances.push({address, provider, attributes, status, flat: true})
      }

      if (resource.primary) {
        const primary = objectField(resource.primary, `${path}.primary`)
        add(primary, primary.tainted ? 'tainted' : 'current')
      }
      eachObject(resource.deposed, `${path}.deposed`, (object) => add(object, 'deposed'))
    }
  })
  return instances
}

function modulePath(path: Json | undefined): ModuleAddress {
  if (!isJsonList(path) || path[0] !== 'root') throw new MalformedField('path', 'a list that starts with "root"')
  return path.slice(1).map((name) => ({name: nameField(name, 'path')}))
}

/** From `type.name`, `type.name.3` or `data.type.name`. */
function legacyAddress(module: ModuleAddress, key: string): ResourceAddress {
  const [, data, type, name, index] = /^(data\.)?([\w-]+)\.([\w-]+)(?:\.(\d{1,9}))?$/.exec(key) ?? []
  if (!type || !name) throw new MalformedField('resources', 'keyed by resource address')
  const whole = {module, mode: data ? 'data' : 'managed', type, name} as const
  return resourceAddress(whole, index === undefined ? undefined : Number(index))
}
