// The JSON that goes to ARM and comes back, in which tags, identity and location are keys like any other.
import {type Definition, definitionOf} from '../../catalog/arm/definitions/index.js'
import type {Json} from '../../model/json/json.js'
import {isEmpty, isList, isObject, leavesOf, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {overridden, withoutNulls} from './ignored-parts.js'
import {ListKeys} from './list-keys.js'
import {merged} from './merge.js'
import {disguised} from './secret-part.js'
import {writablePart} from './writable-part.js'

/** What a PUT is built from, beside the attributes in the plan. */
export interface Circumstances {
  readonly live: Planned
  /** The part of `sensitive_body` that is due. */
  readonly secret: Planned
  /** `ignore_body_changes`. */
  readonly ignored: readonly string[]
  /** Whether the state has an `identity` block. */
  readonly hadIdentity: boolean
}

/** azapi 1 kept the body as JSON text. */
export function bodyIn(attributes: Planned): Planned {
  const body = member(attributes, 'body') ?? {}
  try {
    return typeof body === 'string' ? (JSON.parse(body) as Json) : body
  } catch {
    return UNKNOWN
  }
}

export const definitionFor = (attributes: Planned): Definition | undefined =>
  definitionOf(String(member(attributes, 'type')))

/** A block's body with its arguments. Where both give a value, the body's wins. */
export function writtenDocument(attributes: Planned): Planned {
  const body = bodyIn(attributes)
  if (!isObject(body)) return body
  const beside = Object.entries(argumentsOf(attributes)).filter(([name]) => (body[name] ?? null) === null)
  return {...body, ...Object.fromEntries(beside.filter(([, each]) => each !== undefined))}
}

/** The resource as a state shows it. A refresh always reads `tags` whole, which is not so for those in the body. */
export function liveDocument(attributes: Planned): Planned {
  const document = writtenDocument(attributes)
  if (!isObject(document) || member(attributes, 'tags') === undefined) return document
  return {...document, tags: argumentsOf(attributes).tags}
}

export function argumentsOf(attributes: Planned): Record<'identity' | 'location' | 'tags', Planned> {
  const tags = member(attributes, 'tags')
  const location = member(attributes, 'location')
  return {
    tags: tags === UNKNOWN || (isObject(tags) && Object.keys(tags).length > 0) ? tags : undefined,
    location: isEmpty(location) ? undefined : location,
    identity: armIdentity(member(attributes, 'identity')),
  }
}

function armIdentity(blocks: Planned): Planned {
  const block = isList(blocks) ? blocks[0] : blocks
  const type = member(block, 'type')
  const ids = member(block, 'identity_ids')
  if ([block, type, ids, ...(isList(ids) ? ids : [])].includes(UNKNOWN)) return UNKNOWN
  if (typeof type !== 'string') return undefined
  const assigned = leavesOf(ids).map((id) => [id, {}])
  return {type, ...(assigned.length > 0 && {userAssignedIdentities: Object.fromEntries(assigned) as Planned})}
}

/** The PUT that updates an `azapi_resource`, in the order of azapi's own steps. */
export function sentDocument(attributes: Planned, {live, secret, ignored, hadIdentity}: Circumstances): Planned {
  const keys = new ListKeys(attributes)
  const whole = merged(writtenDocument(attributes), disguised(secret, live, keys), keys)
  if (!isObject(whole)) return whole
  const identity = whole.identity ?? (hadIdentity ? {type: 'None'} : undefined)
  const built = {...whole, identity}
  const carried = ignored.length > 0 ? writablePart(overridden(built, live, ignored), definitionFor(attributes)) : built
  return member(attributes, 'ignore_null_property') === true ? withoutNulls(carried) : carried
}

/** The PUT of an `azapi_update_resource`: the live resource, with the block's body merged in. */
export function patchedDocument(attributes: Planned, live: Planned, secret: Planned): Planned {
  const keys = new ListKeys(attributes)
  return merged(merged(live, bodyIn(attributes), keys), disguised(secret, live, keys), keys)
}
