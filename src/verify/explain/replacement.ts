import {namelessType} from '../../catalog/nameless-types.js'
import {nodeAt} from '../../config/module-tree.js'
import {formatModuleAddress} from '../../model/address.js'
import {armKey} from '../../model/arm-id.js'
import type {Json} from '../../model/json/json.js'
import {overlaps, textAt, valueAt, type ValuePath} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import {type Difference, exactDifferences} from '../compare/differences.js'
import {afterOf, isAzapiResource} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {isList, member, type Planned, UNKNOWN} from '../evidence/planned-value.js'
import {compareRequests} from '../request/azapi-request.js'
import {bodyIn} from '../request/document.js'
import {firedTriggers, watchedQueries} from '../request/triggers.js'
import type {Cause, Write} from '../verdict.js'
import {unknownCause} from './unknown-cause.js'

const BY_REASON: Readonly<Record<string, Cause>> = {
  replace_because_tainted: {
    code: 'tainted',
    message: 'It is tainted.',
    remedy: 'If it is sound, run terraform untaint. If not, apply the old code first.',
  },
  replace_by_request: {code: 'requested', message: 'The plan was made with -replace.', remedy: 'Plan without it.'},
  replace_by_triggers: {
    code: 'triggered',
    message: 'Something in its replace_triggered_by changes.',
    remedy: 'Add that trigger after the move has been applied.',
  },
}

const subscriptionOf = (id: string): string | undefined => /^\/subscriptions\/([^/]+)/i.exec(id)?.[1]?.toLowerCase()

/** The values that force a replacement, and why they differ. */
export function replacementCauses(change: ResourceChange, inquiry: Inquiry): {writes: Write[]; causes: Cause[]} {
  const forcing = change.replacePaths.flatMap((path) => differencesAt(change, path, inquiry))
  const concealment = inquiry.concealment(change)
  const explained = change.replacePaths.map((path) => causeAt(change, path, inquiry))
  const causes = [BY_REASON[change.reason ?? ''] ?? [], explained].flat()
  const inBody = forcing.filter(({path}) => path[0] === 'body')
  return {
    writes: [
      ...forcing.filter(({path}) => path[0] !== 'body').map((each) => concealment.write(each)),
      ...inquiry.writes(change, inBody),
    ],
    causes: causes.length > 0 ? causes : [{code: 'replaced', message: 'The plan does not say why it is replaced.'}],
  }
}

function afterAt(change: ResourceChange, path: ValuePath): Planned {
  return path.reduce<Planned>((value, step) => {
    if (value === UNKNOWN) return value
    return isList(value) ? value[Number(step)] : member(value, String(step))
  }, afterOf(change))
}

function differencesAt(change: ResourceChange, path: ValuePath, inquiry: Inquiry): Difference[] {
  const bodies = path[0] === 'body' ? inquiry.bodies(change) : undefined
  if (bodies) {
    const changed = compareRequests(bodies.live, bodies.planned).differences.filter((each) => each.path[0] === 'body')
    // Another order or letter case is no change to Azure, but it is to a trigger.
    const {parts} = firedTriggers(watchedQueries(change.after), bodyIn(change.before), bodyIn(afterOf(change)))
    return [...changed, ...parts.filter((part) => !changed.some((other) => overlaps(other.path, part.path)))]
  }
  const steps = path.map((step) => (typeof step === 'string' ? step : {item: step}))
  return exactDifferences(valueAt(change.before, path), afterAt(change, path), steps)
}

function causeAt(change: ResourceChange, path: ValuePath, inquiry: Inquiry): Cause {
  const name = String(path[0])
  const live = valueAt(change.before, path)
  const sent = afterAt(change, path)
  if (name === 'body') {
    return {
      code: 'forces-replacement',
      message: 'A property in its replace_triggers_refs changes.',
      remedy: 'Keep the live value.',
    }
  }
  const traceable = sent !== UNKNOWN && live !== undefined && inquiry.concealment(change).isOpen(live, [name])
  const input = traceable ? inquiry.inputs.giving(change.address, path, live) : undefined
  const cause = explain(change, name, live, sent, inquiry)
  return input ? {code: cause.code, message: cause.message, input} : cause
}

function explain(change: ResourceChange, name: string, live: Json | undefined, sent: Planned, inquiry: Inquiry): Cause {
  const both = typeof live === 'string' && typeof sent === 'string'
  if (both && armKey(live) === armKey(sent)) {
    const message = `Its ${name} differs from the live one in letter case only.`
    return {code: 'letter-case', message, remedy: 'Spell it as the live one is spelled.'}
  }
  const nameless = name === 'name' && namelessType(textAt(change.after, 'type') ?? '')
  if (nameless) return nameless.renamed
  if (sent === UNKNOWN) return unknownCause(change, name, inquiry)
  if (both && isAzapiResource(change) && subscriptionOf(live) !== subscriptionOf(sent)) {
    return subscriptionCause(change, inquiry)
  }
  return {code: 'forces-replacement', message: `Its ${name} cannot change in place.`, remedy: 'Keep the live value.'}
}

function subscriptionCause({address}: ResourceChange, {code}: Inquiry): Cause {
  const depth = address.module.findIndex((_, at) => {
    const providers = code.tree && nodeAt(code.tree, address.module.slice(0, at + 1))?.caller?.call.providers
    return providers?.has('azurerm') && !providers.has('azapi')
  })
  if (depth >= 0) {
    const call = formatModuleAddress(address.module.slice(0, depth + 1))
    return {
      code: 'providers-map',
      message: `The providers map of ${call} names azurerm but not azapi, so azapi works in another subscription.`,
      remedy: "Add an azapi provider block with the same alias and subscription as azurerm's, and name it in that map.",
    }
  }
  const inModule = address.module.length > 0 ? ", and name it in the module's providers map" : ''
  return {
    code: 'other-subscription',
    message: "It lives in another subscription than the code says. azapi takes none of azurerm's provider settings.",
    remedy: `Set parent_id to the live one, or give it an azapi provider with that subscription_id${inModule}.`,
  }
}
