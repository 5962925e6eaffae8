import {formatAddress} from '../../model/address.js'
import {stepInto, textAt} from '../../model/json/json-path.js'
import {hasMark} from '../../plan/marks.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Code} from '../evidence/code.js'
import {isList, isObject, leavesOf, member, type Planned, UNKNOWN, withUnknowns} from '../evidence/planned-value.js'
import {carryingLive, compareRequests, type Request, requestOf} from './azapi-request.js'

/** The three bodies of an `azapi_resource` that exists. */
export interface Bodies {
  readonly live: Request
  /** What a PUT in this plan sends. Where azapi found the code's body to be a part of the live one, it is the live one. */
  readonly planned: Request
  /** What the code says, and so what a later PUT sends. Undefined when that cannot be told. */
  readonly configured: Request | undefined
  /** Whether `configured` was worked out from the code, for want of a plan that shows it. */
  readonly inferred: boolean
  readonly hasSensitiveBody: boolean
}

export const afterOf = ({after, afterUnknown}: ResourceChange): Planned => withUnknowns(after, afterUnknown)

/** azapi puts the configured body in a plan exactly when it leaves `output` unknown. */
export const showsConfiguredBody = (change: ResourceChange): boolean => stepInto(change.afterUnknown, 'output') === true

/** `twin` is the same instance in the unsuppressed plan. */
export function bodiesOf(change: ResourceChange, twin: ResourceChange | undefined, code: Code): Bodies {
  const live = requestOf(change.before)
  const secretPart = code.argument(change.address, 'sensitive_body') ?? undefined
  const ignored = leavesOf(code.argument(change.address, 'ignore_body_changes')).map(String)
  const asSent = (request: Request): Request =>
    carryingLive({...request, body: withSecretPart(request.body, secretPart, live.body)}, live, ignored)

  const planned = asSent(requestOf(afterOf(change)))
  const bodies = {live, planned, hasSensitiveBody: secretPart !== undefined && isSet(change, code)}
  if (showsConfiguredBody(change)) return {...bodies, configured: planned, inferred: false}

  // Only the body and the type are suppressed. The rest may be unknown in the second plan, and is right in the first.
  const withBody = (type: string, body: Planned): Request =>
    asSent({...planned, type, body: requestOf({...change.after, body}).body})
  if (twin && isUnsuppressed(twin, code)) {
    const body = member(afterOf(twin), 'body')
    return {...bodies, configured: withBody(textAt(twin.after, 'type') ?? planned.type, body), inferred: false}
  }
  const type = code.argument(change.address, 'type')
  const body = code.argument(change.address, 'body')
  const written = withBody(typeof type === 'string' ? type : planned.type, body)
  return {...bodies, configured: body === UNKNOWN ? undefined : inferred(written, live, change, code), inferred: true}
}

/** With no code at hand, a write-only argument shows only as an expression in the plan's summary. */
function isSet({address}: ResourceChange, code: Code): boolean {
  return stepInto(stepInto(code.blockOf(address), 'expressions'), 'sensitive_body') !== undefined
}

/** A replacement is planned without `ignore_changes`, and a provider block may have kept suppression on. */
function isUnsuppressed(twin: ResourceChange, code: Code): boolean {
  if (twin.action !== 'update' && twin.action !== 'no-op') return false
  if (showsConfiguredBody(twin) || hasMark(stepInto(twin.afterUnknown, 'type'))) return true
  const type = code.argument(twin.address, 'type')
  return typeof type !== 'string' || type === textAt(twin.after, 'type')
}

function inferred(written: Request, live: Request, change: ResourceChange, code: Code): Request | undefined {
  const paths = code.ignoredPaths(change.address).filter(([first = 'body']) => first === 'body')
  if (paths.some((path) => path.length <= 1)) return {...written, body: live.body}
  const request = carryingLive(
    written,
    live,
    paths.map((path) => path.slice(1).join('.')),
  )
  // The provider found this body to be a part of the live one. If it is not, this is not the code that was planned.
  const contradicts = compareRequests(live, request).differences.some(({kind}) => kind === 'changed')
  return contradicts ? undefined : request
}

/** `sensitive_body` is merged into each PUT. Its values are not known, so the live ones stand in for them. */
function withSecretPart(body: Planned, secret: Planned, live: Planned): Planned {
  if (secret === undefined || secret === null || body === UNKNOWN) return body
  if (isList(secret)) return live ?? body
  if (!isObject(secret)) return secret === UNKNOWN && isObject(live) ? body : (live ?? body)
  const merged = Object.keys(secret).map((key) => [
    key,
    withSecretPart(member(body, key), secret[key], member(live, key)),
  ])
  return {...(isObject(body) && body), ...Object.fromEntries(merged)}
}

export const subjectOf = (change: ResourceChange, path: string): string => `${formatAddress(change.address)}: ${path}`
