import type {JsonObject} from '../../model/json/json.js'
import {stepInto} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Code} from '../evidence/code.js'
import {afterOf, movesAcrossTypes} from '../evidence/evidence.js'
import {leavesOf, member, type Planned, type PlannedObject, UNKNOWN} from '../evidence/planned-value.js'
import {withUntypedParts} from '../evidence/untyped-parts.js'
import {compareRequests, type Request, requestIn} from './azapi-request.js'
import {argumentsOf, bodyIn, definitionFor, liveDocument, sentDocument} from './document.js'
import {overridden} from './ignored-parts.js'
import {ListKeys} from './list-keys.js'
import {secretsDue} from './secret-part.js'
import {stillLive, withWithheld} from './stored-body.js'
import {sendsRequest} from './stored-only.js'
import {writtenBody} from './written-body.js'

/** The bodies of an `azapi_resource` that exists: what is there now, after this plan, and after the next edit. */
export interface Bodies {
  /** As much as is known of what Azure holds. */
  readonly live: Request
  /** What a PUT in this plan sends. Where azapi found the code's body to be a part of the live one, it is the stored one. */
  readonly planned: Request
  /** What Azure holds after the apply, as far as the state knows of it. */
  readonly settled: Request
  /** What the code says, and so what a later PUT sends. Undefined when that cannot be told. */
  readonly configured: Request | undefined
  /** The `body` that azapi will hold against the stored one when the next edit is planned. */
  readonly next: Planned
  /** Whether `configured` was worked out from the code, for want of a plan that shows it. */
  readonly inferred: boolean
  readonly hasSensitiveBody: boolean
}

/** What the unsuppressed plan adds. */
export interface SecondLook {
  readonly twin: ResourceChange | undefined
  /** The attributes that an import of the resource gave. */
  readonly probed: JsonObject | undefined
}

export function bodiesOf(change: ResourceChange, look: SecondLook, code: Code): Bodies {
  const {address, before} = change
  const isMoved = movesAcrossTypes(change)
  const probed = isMoved ? undefined : look.probed
  const after = afterOf(change) as PlannedObject
  const stored = bodyIn(before)
  const read = liveDocument(isMoved && look.probed ? withUntypedParts(before, look.probed) : (probed ?? before))
  const document = probed
    ? withWithheld(read, stored, bodyIn(after), {
        keys: new ListKeys(after),
        path: '',
        definition: definitionFor(probed),
      })
    : read
  const secret = code.argument(address, 'sensitive_body') ?? undefined
  const ignored = leavesOf(code.argument(address, 'ignore_body_changes')).map(String)

  const put = (attributes: PlannedObject, state: Planned): Request => {
    const [versions, storedVersions] = [attributes, state].map((each) => member(each, 'sensitive_body_version'))
    const sent = sentDocument(attributes, {
      live: document,
      secret: secretsDue(secret, versions, storedVersions),
      ignored,
      hadIdentity: (member(argumentsOf(state).identity, 'type') ?? 'None') !== 'None',
    })
    return requestIn(sent, attributes)
  }
  const live = requestIn(document, probed ?? before)
  const planned = put(after, before)
  // A refresh leaves the state's old value under `ignore_body_changes`.
  const managed = overridden(stillLive(stored, document), document, ignored)
  const known = probed ? requestIn(liveDocument({...before, body: managed}), before) : live

  const {type, body, source} = writtenBody(change, look.twin, code)
  const configured = put({...after, type, body}, after)
  const isUsable = source === 'plan' || (body !== UNKNOWN && (code.isPlanned || !contradicts(change, live, configured)))
  return {
    live,
    planned,
    settled: sendsRequest(change) ? planned : known,
    configured: isUsable ? configured : undefined,
    next: isUsable ? overridden(body, bodyIn(after), ignored) : UNKNOWN,
    inferred: source === 'guess' || !isUsable,
    hasSensitiveBody: secret !== undefined && hasSensitiveBody(change, code),
  }
}

/** With no code at hand, a write-only argument shows only as an expression in the plan's summary. */
export function hasSensitiveBody({address}: ResourceChange, code: Code): boolean {
  return stepInto(stepInto(code.blockOf(address), 'expressions'), 'sensitive_body') !== undefined
}

/** The provider found the body to be a part of the live one. If it is not, this is not the code that was planned. */
function contradicts({after}: ResourceChange, live: Request, configured: Request): boolean {
  const spell = (value: Planned): string => {
    const text = JSON.stringify(value)
    return member(after, 'ignore_casing') === true ? text.toLowerCase() : text
  }
  return compareRequests(live, configured).differences.some(
    ({kind, live, sent}) => kind === 'changed' && spell(live) !== spell(sent),
  )
}
