// Answers as Azure was recorded to. `npm run recordings` writes the facts, and only the emulator reads them.
import {readFileSync} from 'node:fs'

import {packageFile} from '../model/files/package-file.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import {at, mapValues, textAt} from './document.js'
import {GUID, guidFor, type Resource} from './protocol.js'

/** What Azure fills in: a constant, the value at another path, or a text made from the resource's name. */
export interface ServerFill {
  readonly value?: Json
  readonly copy?: string
  readonly template?: string
  /** The values of `kind`, `sku` and `parentSku` for which it holds. */
  readonly when?: Readonly<Partial<Record<string, readonly string[]>>>
  /** The object that the request must hold. */
  readonly within?: string
}

export interface RecordedAnswer {
  readonly fills?: readonly ServerFill[]
  /** A PUT that omits it leaves it as it was. */
  readonly kept?: true
  readonly neverReturned?: true
  readonly respelled?: readonly (readonly [sent: Json, returned: Json])[]
  readonly sorted?: true
  /** Named items that are added to a list that lacks them. */
  readonly padding?: readonly JsonObject[]
}

/** By dotted path. A path that meets a list applies to each of its items. */
export type Recorded = Readonly<Record<string, RecordedAnswer>>

export const RECORDED_FILE = packageFile('src/emulator/recorded.json')

/** By ARM type, in lower case. */
export function readRecorded(): Readonly<Record<string, Recorded>> {
  return JSON.parse(readFileSync(RECORDED_FILE, 'utf8')).types
}

export const skuOf = (resource: Json | undefined) =>
  textAt(resource, 'sku.name') ?? textAt(resource, 'properties.sku.name')

/** Makes the objects on the way, but for the first `required` of them. */
function changed(
  value: Json | undefined,
  steps: readonly string[],
  required: number,
  change: (old: Json | undefined) => Json | undefined,
): Json | undefined {
  const [step, ...rest] = steps
  if (step === undefined) return change(value)
  if (isJsonList(value)) return value.map((item) => changed(item, steps, required, change) ?? item)
  if (value === undefined ? required >= 0 : !isJsonObject(value)) return value
  const object = isJsonObject(value) ? value : {}
  const key = Object.keys(object).find((each) => each.toLowerCase() === step.toLowerCase()) ?? step
  const inner = changed(object[key], rest, required - 1, change)
  return inner === object[key] ? value : mapValues({...object, [key]: inner}, (each) => each)
}

function valueOf({value, copy, template}: ServerFill, resource: Resource): Json | undefined {
  if (copy) return at(resource, copy)
  const parts: Record<string, string | undefined> = {
    subscription: GUID,
    group: resource.id.split('/')[4],
    name: resource.name,
    location: textAt(resource, 'location')?.toLowerCase().replaceAll(' ', ''),
    guid: guidFor(resource.id, 'template'),
  }
  return template?.replaceAll(/\{(\w+)\}/g, (_, part: string) => parts[part] ?? '') ?? value
}

const keyOf = (item: Json) => String(textAt(item, 'name') ?? textAt(item, 'id') ?? item).toLowerCase()

function returned(sent: Json | undefined, {neverReturned, respelled = [], sorted, padding = []}: RecordedAnswer) {
  if (neverReturned) return undefined
  if (!isJsonList(sent) || sent.length === 0) return respelled.find(([from]) => from === sent)?.[1] ?? sent
  const padded = [...sent, ...padding.filter((item) => !sent.map(keyOf).includes(keyOf(item)))]
  return sorted ? padded.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)) : padded
}

/** The resource that Azure makes of a request. `old` is what it replaces, and `top` its top-level resource. */
export function asRecorded(
  request: Resource,
  recorded: Recorded,
  {old, top}: {old?: Resource; top?: Resource},
): Resource {
  const variant: Record<string, string | undefined> = {
    kind: textAt(request, 'kind'),
    sku: skuOf(request),
    parentSku: skuOf(top),
  }
  // A request that names no SKU or kind gets the one that was recorded.
  const holds = ({when = {}}: ServerFill) =>
    Object.entries(when).every(([dimension, values]) =>
      values?.includes(variant[dimension]?.toLowerCase() ?? values[0] ?? ''),
    )
  let result: Json | undefined = request
  for (const [path, property] of Object.entries(recorded)) {
    const fill = property.fills?.find(holds)
    const absent = (property.kept ? at(old, path) : undefined) ?? (fill && valueOf(fill, request))
    const required = fill?.within?.split('.').length ?? 0
    result = changed(result, path.split('.'), required, (sent) => returned(sent, property) ?? absent)
    // A SKU that was just filled in decides its own tier.
    variant.sku ??= skuOf(result)
  }
  return {...(isJsonObject(result) && result), id: request.id, name: request.name, type: request.type}
}
