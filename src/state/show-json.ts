import type {JsonObject} from '../model/json/json.js'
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
import {textsMarked} from './marks.js'
import type {StateInstance} from './state.js'

/** What `terraform show -json` prints of a state. It tells no provider aliases, and an empty state has no values. */
export function showJsonInstances(document: JsonObject): StateInstance[] {
  const instances: StateInstance[] = []
  const visit = (entry: JsonObject): void => {
    const module = moduleField(entry.address, 'address')
    eachObject(entry.resources, 'resources', (resource) => {
      const type = nameField(resource.type, 'type')
      const whole = {module, mode: modeField(resource.mode, 'mode'), type, name: nameField(resource.name, 'name')}
      const sensitive = textsMarked(resource.values, resource.sensitive_values)
      instances.push({
        address: resourceAddress(whole, keyField(resource.index, 'index')),
        provider: providerField(resource.provider_name, type),
        attributes: objectField(resource.values ?? {}, 'values'),
        ...(sensitive.length > 0 && {sensitive}),
        status: statusOf(resource),
        flat: false,
      })
    })
    eachObject(entry.child_modules, 'child_modules', visit)
  }
  visit(objectField(objectField(document.values ?? {}, 'values').root_module ?? {}, 'values.root_module'))
  return instances
}

function statusOf(resource: JsonObject): StateInstance['status'] {
  if (resource.deposed_key) return 'deposed'
  return resource.tainted ? 'tainted' : 'current'
}
