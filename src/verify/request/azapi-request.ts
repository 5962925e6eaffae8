import {compareBodies, type Comparison} from '../compare/body-comparison.js'
import {type Difference, exactDifferences} from '../compare/differences.js'
import {normalLocation} from '../compare/equivalence.js'
import type {Situation} from '../compare/recorded-defaults.js'
import {isEmpty, isObject, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {argumentsOf, writtenDocument} from './document.js'
import {withoutNulls} from './ignored-parts.js'

/** What an `azapi_resource` puts in a PUT. Tags, identity and location may come from its body or its own arguments. */
export interface Request extends Situation {
  /** With its API version. */
  readonly type: string
  readonly body: Planned
  readonly tags: Planned
  readonly identity: Planned
  readonly location: Planned
  /** What azapi last read beside the body. */
  readonly output: Planned
}

const OUTSIDE_THE_BODY = new Set(['id', 'name', 'type', 'tags', 'identity', 'location'])

/** A block's attributes as they stand, with nothing carried over from Azure. */
export function requestOf(attributes: Planned): Request {
  const document = writtenDocument(attributes)
  return requestIn(member(attributes, 'ignore_null_property') === true ? withoutNulls(document) : document, attributes)
}

/** `attributes` give the type, and stand in for the keys of a document that is unknown. */
export function requestIn(document: Planned, attributes: Planned): Request {
  const {tags, identity, location} = isObject(document) ? document : argumentsOf(attributes)
  const type = member(attributes, 'type')
  const id = member(attributes, 'id')
  return {
    id: typeof id === 'string' ? id : undefined,
    type: typeof type === 'string' ? type : '',
    body: isObject(document)
      ? Object.fromEntries(Object.entries(document).filter(([key]) => !OUTSIDE_THE_BODY.has(key)))
      : document,
    tags,
    identity: identityOf(identity),
    location,
    output: member(attributes, 'output'),
  }
}

/** Less what Azure adds, and in one spelling. */
function identityOf(identity: Planned): Planned {
  const type = member(identity, 'type')
  const assigned = member(identity, 'userAssignedIdentities')
  if ([identity, type, assigned].includes(UNKNOWN)) return UNKNOWN
  if (typeof type !== 'string' || /^none$/i.test(type)) return undefined
  const ids = Object.entries(isObject(assigned) ? assigned : {}).flatMap(([id, each]) =>
    each === null ? [] : id.toLowerCase(),
  )
  const kinds = ['SystemAssigned', 'UserAssigned'].filter((kind) => type.toLowerCase().includes(kind.toLowerCase()))
  return {type: kinds.join(', ') || type, identity_ids: ids.length > 0 ? ids.sort() : undefined}
}

export function compareRequests(live: Request, sent: Request): Comparison {
  const {differences, assumed} = compareBodies(live, sent)
  // A tag means what it says, even when it is empty or "false".
  const tags = exactDifferences(live.tags ?? {}, sent.tags ?? {}, ['tags'])
  const identity = exactDifferences(live.identity, sent.identity, ['identity'])
  return {assumed, differences: [...differences, ...tags, ...identity, ...locationDifference(live, sent)]}
}

function locationDifference({location: live}: Request, {location: sent}: Request): Difference[] {
  if (typeof live !== 'string' || typeof sent !== 'string' || isEmpty(live)) return []
  return normalLocation(live) === normalLocation(sent) ? [] : [{path: ['location'], kind: 'changed', live, sent}]
}
