import type {Fill, Occasion} from '../../catalog/arm/filled.js'
import {splitVersionedType} from '../../model/arm-id.js'
import {isList, isObject, member, type Planned} from '../evidence/planned-value.js'

/** What is known of a resource beside its body, where a default follows it. */
export interface Situation {
  readonly id?: string
  readonly location?: Planned
  /** The SKU of the top-level resource, for one of its children. */
  readonly parentSku?: string
}

type Live = Situation & {readonly body: Planned}

const GUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi

const at = (value: Planned, path: string): Planned => path.split('.').reduce(member, value)
const text = (value: Planned): string | undefined => (typeof value === 'string' ? value : undefined)

export const skuIn = (body: Planned): string | undefined =>
  text(at(body, 'sku.name') ?? at(body, 'properties.sku.name'))

function holds(value: Planned, steps: readonly string[]): boolean {
  if (isList(value)) return value.some((item) => holds(item, steps))
  const [step, ...rest] = steps
  return isObject(value) && (step === undefined || holds(member(value, step), rest))
}

export function occasionOf(live: Live, sent: {readonly body: Planned; readonly type: string}): Occasion {
  return {
    apiVersion: splitVersionedType(sent.type).apiVersion ?? '',
    variant: {kind: text(member(live.body, 'kind')), sku: skuIn(live.body), parentSku: live.parentSku},
    holds: (path) => holds(sent.body, path.split('.')),
  }
}

/** The value that Azure fills in. A made-up text has a GUID of Azure's choice, so `value` counts if it differs only there. */
export function filledValue(fill: Fill, live: Live, value: Planned): Planned {
  if ('value' in fill) return fill.value
  if ('copy' in fill) return at(live.body, fill.copy)
  const segments = live.id?.split('/') ?? []
  const parts: Record<string, string | undefined> = {
    subscription: segments[2],
    group: segments[4],
    name: segments.at(-1),
    location: text(live.location)?.replaceAll(' ', ''),
  }
  const plain = (made: string): string => made.replaceAll(GUID, '{guid}').toLowerCase()
  const made = fill.template.replaceAll(/\{(\w+)\}/g, (whole, part: string) => parts[part] ?? whole)
  return plain(made) === plain(text(value) ?? '') ? value : undefined
}
