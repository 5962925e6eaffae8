import {differences, present, type SetMembers, type ValueDifference} from '../../src/emulator/compare/difference.js'
import {mapValues} from '../../src/emulator/document.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../../src/model/json/json.js'
import {setMembersIn} from '../../src/rehearse/set-members.js'
import type {Deployment} from './deployment.js'
import type {Finding} from './finding.js'
import {type Fixture, labelOf} from './fixture.js'
import type {Fields, Schema} from './schema.js'
import {addressOf, valueOf} from './state-file.js'

interface Holder {
  readonly type: string
  readonly instances: readonly {readonly attributes: Json}[]
}

export function setMembersOf({resources}: {readonly resources: readonly Holder[]}, schema: Schema): SetMembers {
  const stored = resources.flatMap(({type, instances}) =>
    instances.map(({attributes}) => ({attributes, fields: schema.get(type)})),
  )
  return setMembersIn(stored, ({isSet}) => isSet)
}

/** The state's value, less the attributes that the converter dropped. */
function surviving(stored: Json | undefined, rebuilt: Json | undefined, fields: Fields): Json | undefined {
  if (fields.size === 0) return stored
  if (isJsonList(stored) && isJsonList(rebuilt)) {
    return stored.map((item) => surviving(item, rebuilt[0], fields) ?? null)
  }
  if (!isJsonObject(stored) || !isJsonObject(rebuilt)) return stored
  return mapValues(stored, (value, key) =>
    key in rebuilt ? surviving(value, rebuilt[key], fields.get(key)?.fields ?? new Map()) : undefined,
  )
}

/** For an argument that is not set, azurerm stores null or the type's zero, depending on whether it has refreshed. */
function isUnset({expected, actual}: ValueDifference): boolean {
  return !expected && !actual
}

/** Holds each whole-object output, as the converter rebuilt it, to azurerm's state. */
export function compareOutputs(
  outputs: JsonObject,
  {type, subjects}: Fixture,
  {deployment, schema, sets}: {deployment: Deployment; schema: Schema; sets: SetMembers},
): Finding[] {
  return subjects.map(labelOf).flatMap((label) => {
    const subject = `${type}.${label}, as an output`
    const resource = deployment.resources.find((candidate) => addressOf(candidate) === `${type}.${label}`)
    if (!resource) return [{subject, message: 'is not in the state: azurerm found it gone when it read it back'}]
    const stored = surviving(valueOf(resource), outputs[label], schema.get(type) ?? new Map())
    return differences(present(stored), present(outputs[label]), sets)
      .filter((difference) => !isUnset(difference))
      .map((difference): Finding => ({subject, difference}))
  })
}
