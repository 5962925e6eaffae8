import {formatModuleAddress} from '../../model/address.js'
import {isJsonList} from '../../model/json/json.js'
import {stepInto} from '../../model/json/json-path.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Inquiry} from '../evidence/inquiry.js'
import type {Cause} from '../verdict.js'

const deferring = new WeakMap<Inquiry, boolean>()

/** Why the plan does not know the value that `name` describes. */
export function unknownCause({address}: ResourceChange, name: string, inquiry: Inquiry): Cause {
  const defers = deferring.get(inquiry) ?? inquiry.evidence.plan.changes.some(({action}) => action === 'read')
  deferring.set(inquiry, defers)
  const depth = inquiry.code.callsTo(address).findIndex((call) => isJsonList(stepInto(call, 'depends_on')))
  if (defers && depth >= 0) {
    const call = formatModuleAddress(address.module.slice(0, depth + 1))
    return {
      code: 'unknown-from-depends-on',
      message: `Its ${name} is unknown: depends_on on ${call} puts off the module's data sources until the apply.`,
      remedy: `Take depends_on off ${call}, or pass the value in as an input.`,
    }
  }
  return {
    code: 'unknown-value',
    message: `Its ${name} is unknown, since it comes from something that this plan creates, replaces or updates.`,
    remedy: 'Mend that first, or build the value from an id or an input, not from output or a data source.',
  }
}
