import {type InstanceKey, type ModuleAddress, parseModuleAddress, type ResourceAddress} from '../model/address.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import type {StateInstance} from './state.js'

/** A field that is not as Terraform writes it. It names the field, and never quotes the value. */
export class MalformedField extends Error {
  constructor(
    readonly path: string,
    readonly expected: string,
  ) {
    super(`${path} is not ${expected}`)
  }
}

type Field = Json | undefined

export function objectField(value: Field, path: string): JsonObject {
  if (isJsonObject(value)) return value
  throw new MalformedField(path, 'an object')
}

/** Visits each object of a list that may be absent. A fault's path is built only when there is one. */
export function eachObject(list: Field, path: string, visit: (item: JsonObject) => void): void {
  if (list === undefined || list === null) return
  if (!isJsonList(list)) throw new MalformedField(path, 'a list')
  list.forEach((item, index) => {
    if (!isJsonObject(item)) throw new MalformedField(`${path}[${index}]`, 'an object')
    try {
      visit(item)
    } catch (error) {
      throw error instanceof MalformedField
        ? new MalformedField(`${path}[${index}].${error.path}`, error.expected)
        : error
    }
  })
}

const ASCII_IDENTIFIER = /^\w[\w-]*$/
const IDENTIFIER = /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_-]*$/u

/** Names are written into HCL unquoted, so nothing but a name may pass. */
export function nameField(value: Field, path: string): string {
  if (typeof value === 'string' && (ASCII_IDENTIFIER.test(value) || IDENTIFIER.test(value))) return value
  throw new MalformedField(path, 'a Terraform name')
}

export function modeField(value: Field, path: string): ResourceAddress['mode'] {
  if (value === 'managed' || value === 'data') return value
  throw new MalformedField(path, '"managed" or "data"')
}

export function keyField(value: Field, path: string): InstanceKey | undefined {
  if (value === undefined || value === null) return undefined
  if (typeof value === 'string' || (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0)) {
    return value
  }
  throw new MalformedField(path, 'text or a whole number')
}

export function moduleField(value: Field, path: string): ModuleAddress {
  const text = value ?? ''
  const module = typeof text === 'string' ? parseModuleAddress(text) : undefined
  if (module) return module
  throw new MalformedField(path, 'a module address')
}

// provider["host/namespace/type"].alias, since Terraform 0.13
const BY_SOURCE = /provider\["(?:[^"]*\/)?([^"/]+)"\](?:\.([\p{L}\p{N}_-]+)(?:\[.*\])?)?$/u
// provider.type.alias before that, and host/namespace/type in `show -json`
const BY_NAME = /(?:^|(?:^|\.)provider\.|\/)\s*(?!provider\.)([\w-]+)(?:\.([\w-]+))?$/

/** Where an old state names no provider, Terraform takes the first word of the resource's type. */
export function providerField(value: Field, resourceType: string): StateInstance['provider'] {
  const text = typeof value === 'string' ? value : ''
  const [, name = resourceType.replace(/_.*/, ''), alias] = BY_SOURCE.exec(text) ?? BY_NAME.exec(text) ?? []
  return alias === undefined ? {name} : {name, alias}
}

export function resourceAddress(resource: ResourceAddress, key: InstanceKey | undefined): ResourceAddress {
  const {module, mode, type, name} = resource
  return key === undefined ? resource : {module, mode, type, name, key}
}
