import type {ResourceInstance} from '../../config/evaluate/resource-instance.js'
import {toJson} from '../../config/evaluate/value.js'
import {formatAddress} from '../../model/address.js'
import {stepInto} from '../../model/json/json-path.js'
import {hasMark} from '../../plan/marks.js'
import type {ResourceChange} from '../../plan/plan.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {member, UNKNOWN} from '../evidence/planned-value.js'
import type {Finding} from '../verdict.js'

/** azapi replaces a resource when one of these is unknown, whatever it then turns out to be. */
const FORCING = ['name', 'parent_id', 'location', 'replace_triggers_external_values']

/** An `output` turns unknown at any edit of its resource, and so does a data source that reads the resource. */
export function unsteadyArguments(kept: readonly ResourceChange[], inquiry: Inquiry): Finding[] {
  if (kept.length === 0) return []
  const checks = [shownBySecondPlan(inquiry), shownByCode(inquiry)]
  return kept.flatMap((change) => {
    const names = FORCING.filter((name) => checks.some((isUnsteady) => isUnsteady(change, name)))
    if (names.length === 0) return []
    const concealment = inquiry.concealment(change)
    const writes = names.map((name) =>
      concealment.write({path: [name], kind: 'unknown', live: member(change.after, name), sent: UNKNOWN}),
    )
    const message = `It takes ${names.join(' and ')} from the output of an azapi resource, or from a data source that waits for one. Any edit of that resource makes the value unknown, which replaces this one.`
    const remedy = 'Build the value from an id, a name or an input, or add the argument to ignore_changes.'
    return {code: 'latent-replacement', address: formatAddress(change.address), message, remedy, writes}
  })
}

type Check = (change: ResourceChange, name: string) => boolean

/** The second plan edits nearly all that was taken over, so it shows what the next edit would do. */
function shownBySecondPlan(inquiry: Inquiry): Check {
  const isForced: Check = (change, name) => {
    const {replacePaths = [], afterUnknown} = inquiry.twin(change) ?? {}
    return replacePaths.some(([first]) => first === name) && hasMark(stepInto(afterUnknown, name))
  }
  // What it replaces for another reason has no id there, which makes each reader of the id look unsteady.
  const isMisleading = inquiry.changes.some(
    (change) => inquiry.twin(change)?.action === 'replace' && !FORCING.some((name) => isForced(change, name)),
  )
  return isMisleading ? () => false : isForced
}

/** The argument is known now, but not without the outputs, and the data sources that the second plan put off. */
function shownByCode({code, evidence}: Inquiry): Check {
  const reads = evidence.unsuppressed?.changes.filter(({action}) => action === 'read') ?? []
  const putOff = new Set(reads.map(({address}) => formatAddress(address)))
  const duringEdits = code.evaluationWith(({address, values}) => {
    if (address.mode === 'data') return putOff.has(formatAddress(address)) ? {} : values
    return address.type.startsWith('azapi_') ? {...values, output: undefined} : values
  })
  return ({address}, name) => {
    const isKnownIn = (instance: ResourceInstance | undefined): boolean =>
      !instance || instance.ignores(name) || toJson(instance.argument(name)) !== undefined
    return !isKnownIn(duringEdits?.instanceAt(address)) && isKnownIn(code.instanceAt(address))
  }
}
