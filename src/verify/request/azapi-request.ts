import type {Json} from '../../model/json/json.js'
import {compareBodies, type Comparison} from '../compare/body-comparison.js'
import {type Difference, exactDifferences} from '../compare/differences.js'
import {normalLocation} from '../compare/equivalence.js'
import {isEmpty, isList, isObject, leavesOf, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'

/** What an `azapi_resource` puts in a PUT. Tags, identity and location may come from its body or its own arguments. */
export interface Request {
  /** With its API version. */
  readonly type: string
  readonly body: Planned
  readonly tags: Planned
  readonly identity: Planned
  readonly location: Planned
}

const OUTSIDE_THE_BODY = new Set(['id', 'name', 'type', 'tags', 'identity', 'location'])

export function requestOf(attributes: Planned): Request {
  const written = bodyOf(member(attributes, 'body'))
  const body = member(attributes, 'ignore_null_property') === true ? withoutNulls(written) : written
  const either = (name: string): Planned => member(body, name) ?? member(attributes, name)
  const type = member(attributes, 'type')
  return {
    type: typeof type === 'string' ? type : '',
    body: isObject(body)
      ? Object.fromEntries(Object.entries(body).filter(([key]) => !OUTSIDE_THE_BODY.has(key)))
      : body,
    tags: either('tags'),
    identity: identityOf(either('identity')),
    location: either('location'),
  }
}

/** azapi 1 kept the body as JSON text. */
function bodyOf(body: Planned): Planned {
  try {
    return typeof body === 'string' ? (JSON.parse(body) as Json) : body
  } catch {
    return UNKNOWN
  }
}

function withoutNulls(value: Planned): Planned {
  if (isList(value)) return value.map(withoutNulls)
  if (!isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (each === null ? [] : [[key, withoutNulls(each)]])),
  )
}

/** The block's form and ARM's as one. */
function identityOf(written: Planned): Planned {
  const identity = isList(written) ? written[0] : written
  const [type, listed, keyed] = ['type', 'identity_ids', 'userAssignedIdentities'].map((key) => member(identity, key))
  if ([identity, type, listed, keyed, ...(isList(listed) ? listed : [])].includes(UNKNOWN)) return UNKNOWN
  if (typeof type !== 'string' || /^none$/i.test(type)) return undefined
  const ids = [...leavesOf(listed), ...Object.keys(isObject(keyed) ? keyed : {})].map((id) => String(id).toLowerCase())
  const kinds = ['SystemAssigned', 'UserAssigned'].filter((kind) => type.toLowerCase().includes(kind.toLowerCase()))
  return {type: kinds.join(', ') || type, identity_ids: ids.length > 0 ? ids.sort() : undefined}
}

/** `ignore_body_changes` sends the live value in place of the configured one, but only for a key that the body has. */
export function carryingLive(sent: Request, live: Request, paths: readonly string[]): Request {
  const carry = (into: Planned, from: Planned, [key, ...rest]: readonly string[]): Planned => {
    if (key === undefined) return from
    if (!isObject(into) || into[key] === undefined || member(from, key) === undefined) return into
    return {...into, [key]: carry(into[key], member(from, key), rest)}
  }
  const body = paths.reduce((into, path) => carry(into, live.body, path.split('.')), sent.body)
  return {...sent, body, tags: paths.includes('tags') ? live.tags : sent.tags}
}

export function compareRequests(live: Request, sent: Request): Comparison {
  const {differences, assumed} = compareBodies(live.body, sent.body, sent.type)
  // A tag means what it says, even when it is empty or "false".
  const tags =
    isObject(live.tags) || isObject(sent.tags) ? exactDifferences(live.tags ?? {}, sent.tags ?? {}, ['tags']) : []
  const identity = exactDifferences(live.identity, sent.identity, ['identity'])
  return {assumed, differences: [...differences, ...tags, ...identity, ...locationDifference(live, sent)]}
}

function locationDifference({location: live}: Request, {location: sent}: Request): Difference[] {
  if (typeof live !== 'string' || typeof sent !== 'string' || isEmpty(live)) return []
  return normalLocation(live) === normalLocation(sent) ? [] : [{path: ['location'], kind: 'changed', live, sent}]
}
