// No file but the lock names a provider's version. The attributes that a state holds still rule majors out.
import type {ResourceAddress} from '../model/address.js'
import {isJsonList, isJsonObject, type JsonObject} from '../model/json/json.js'
import {BASE_MAJOR, type Major, MAJORS} from './majors.js'
import {type Fields, schemaOf} from './schema.js'

/** One block's fields in each major. */
export type FieldsIn = (major: Major) => Fields | undefined

export const fieldsOfType =
  (type: string): FieldsIn =>
  (major) =>
    schemaOf(type, major)

export const within =
  (fieldsIn: FieldsIn, name: string): FieldsIn =>
  (major) =>
    fieldsIn(major)?.get(name)?.fields

/** Those of the majors that pass, unless none does: then the test tells nothing. */
export function narrowed<Item>(majors: readonly Item[], passes: (major: Item) => boolean): readonly Item[] {
  const passed = majors.filter(passes)
  return passed.length > 0 ? passed : majors
}

export interface StateEvidence {
  /** The catalogued majors that may have written it. */
  readonly majors: readonly Major[]
  /** It holds an attribute that no catalogued major has. */
  readonly isForeign: boolean
}

interface StoredResource {
  readonly address: Pick<ResourceAddress, 'mode' | 'type'>
  readonly attributes: JsonObject
}

/** A provider stores every attribute that it knows, whether set or not. */
export function stateEvidence(instances: readonly StoredResource[]): StateEvidence {
  const lacking = new Set<Major>()
  const unlike = new Set<Major>()
  let isForeign = false
  // Instances that hold the same attributes tell the same, and a state may have thousands.
  const shapes = new Set<string>()
  const visit = (stored: JsonObject, path: string, fieldsIn: FieldsIn): void => {
    const shape = `${path} ${Object.keys(stored).join()}`
    for (const name of shapes.has(shape) ? [] : Object.keys(stored)) {
      const knowing = MAJORS.filter((major) => fieldsIn(major)?.has(name))
      if (knowing.length === 0) isForeign ||= name !== 'timeouts'
      else for (const major of MAJORS) if (!knowing.includes(major)) lacking.add(major)
    }
    shapes.add(shape)
    for (const [name, value] of Object.entries(stored)) {
      const [element] = isJsonList(value) ? value : []
      if (!isJsonObject(element) || !MAJORS.some(within(fieldsIn, name))) continue
      visit(element, `${path}.${name}`, within(fieldsIn, name))
    }
  }
  const seen = new Set<string>()
  for (const {address, attributes} of instances) {
    const fieldsIn = fieldsOfType(address.type)
    if (address.mode !== 'managed' || !MAJORS.some(fieldsIn)) continue
    visit(attributes, address.type, fieldsIn)
    // Without `timeouts`, the instance is not as a provider wrote it, and what it lacks tells nothing.
    if (!('timeouts' in attributes) || seen.has(address.type)) continue
    seen.add(address.type)
    for (const major of MAJORS) if (lacksAttributesOf(major, attributes, fieldsIn)) unlike.add(major)
  }
  const possible = narrowed(MAJORS, (major) => !lacking.has(major))
  return {majors: narrowed(possible, (major) => !unlike.has(major)), isForeign}
}

/** Whether it lacks an attribute that the major has had from its start, or all of those that its successor dropped. */
function lacksAttributesOf(major: Major, stored: JsonObject, fieldsIn: FieldsIn): boolean {
  const at = MAJORS.indexOf(major)
  const before = MAJORS[at - 1]
  const after = MAJORS[at + 1] ?? major
  const inherited = [...(fieldsIn(major)?.keys() ?? [])].filter((name) => fieldsIn(before ?? major)?.has(name))
  const dropped = inherited.filter((name) => fieldsIn(after)?.has(name) === false)
  const isMissing = (name: string): boolean => !(name in stored)
  return (before !== undefined && inherited.some(isMissing)) || (dropped.length > 0 && dropped.every(isMissing))
}

/** The fields of the major that wrote an instance, or of the base major where that may have. */
export function storedSchemaOf(instance: StoredResource): Fields | undefined {
  const {majors} = stateEvidence([instance])
  return schemaOf(instance.address.type, majors.includes(BASE_MAJOR) ? BASE_MAJOR : majors[0])
}
