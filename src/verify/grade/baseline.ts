import {isDeepStrictEqual} from 'node:util'

import type {Diagnostic} from '../../model/diagnostic.js'
import {textAt} from '../../model/json/json-path.js'
import type {Change, Plan, ResourceChange} from '../../plan/plan.js'
import {changedValues, type Difference} from '../compare/differences.js'
import {changeKey, indexChanges, isAzapiResource, managedChanges, movesAcrossTypes} from '../evidence/evidence.js'
import type {Inquiry} from '../evidence/inquiry.js'
import {isEmpty, leavesOf, propertiesIn} from '../evidence/planned-value.js'
import {compareRequests} from '../request/azapi-request.js'
import type {GradedResource} from '../verdict.js'

/** Why a plan cannot excuse anything; undefined if it can. */
export function baselineFault(baseline: Plan): Diagnostic | undefined {
  const fault = (message: string, remedy: string): Diagnostic => ({
    severity: 'warning',
    code: 'baseline-unused',
    message,
    remedy,
  })
  if (baseline.status !== 'complete') {
    return fault('The baseline plan failed or is partial, so it excuses nothing.', 'Make the old code plan in full.')
  }
  const changes = managedChanges(baseline)
  const leaves = changes.some(
    ({provider, action}) => provider === 'azurerm' && (action === 'delete' || action === 'forget'),
  )
  const arrives = changes.some((change) => isAzapiResource(change) && (change.action === 'create' || change.imported))
  if (!changes.some(movesAcrossTypes) && !(leaves && arrives)) return undefined
  const message = 'The baseline plan holds a migration itself, so it excuses nothing.'
  return fault(message, 'To set drift apart, plan the code from before the upgrade, and pass that with --baseline.')
}

/** A plan of the old code. What it does too is drift, and not the migration's doing. */
export class Baseline {
  readonly #changes: ReadonlyMap<string, ResourceChange>
  readonly #outputs: ReadonlyMap<string, Change>

  constructor(plan: Plan) {
    this.#changes = indexChanges(plan)
    this.#outputs = new Map(plan.outputs.map((output) => [`output.${output.name}`, output]))
  }

  hasOutputChange(address: string, {evidence}: Inquiry): boolean {
    const now = evidence.plan.outputs.find(({name}) => `output.${name}` === address)
    const then = this.#outputs.get(address)
    return now !== undefined && then !== undefined && isSameChange(now, then)
  }

  /** Marks the resource, or those of its writes that the baseline makes too. */
  mark(graded: GradedResource, change: ResourceChange, inquiry: Inquiry): GradedResource {
    const then = this.#changes.get(changeKey({...change, address: change.previousAddress ?? change.address}))
    if (graded.grade === 'clean' || !then || then.action !== change.action) return graded
    if (!movesAcrossTypes(change)) return isSameChange(change, then) ? {...graded, preexisting: true} : graded

    const bodies = change.action === 'update' ? inquiry.bodies(change) : undefined
    const differences = bodies ? compareRequests(bodies.live, bodies.planned).differences : []
    if (differences.length === 0 || differences.length !== graded.writes.length) return graded
    const earlier = new Set(changedValues(then))
    const writes = graded.writes.map((write, at) => {
      const twin = [...earlier].find((other) => isSameEdit(differences[at], other))
      return twin && earlier.delete(twin) ? {...write, preexisting: true as const} : write
    })
    return {...graded, writes, ...(writes.every(({preexisting}) => preexisting) && {preexisting: true})}
  }
}

function isSameChange(now: Change, then: Change): boolean {
  const parts = ({actions, before, after, afterUnknown}: Change): unknown[] => [
    actions,
    textAt(before, 'id'),
    after,
    afterUnknown,
  ]
  return isDeepStrictEqual(parts(now), parts(then))
}

const wordsOf = ({path}: Difference): string[] =>
  (propertiesIn(path).at(-1) ?? '').split(/_|(?=[A-Z][a-z])/).map((word) => word.toLowerCase())

/** azurerm and ARM name a setting differently, so it is known by its two values and a word in common. */
function isSameEdit(now: Difference | undefined, then: Difference): boolean {
  if (!now || now.kind === 'unknown' || then.kind === 'unknown') return false
  const spell = ({live, sent}: Difference): string =>
    JSON.stringify([live, sent].map((side) => (isEmpty(side) ? [] : leavesOf(side))))
  if (spell(now) !== spell(then)) return false
  if (now.path[0] === 'tags' || then.path[0] === 'tags') return isDeepStrictEqual(now.path, then.path)
  const isFlag = typeof (now.live ?? now.sent) === 'boolean'
  return !isFlag || wordsOf(now).some((word) => !/^(enabled?|is)$/.test(word) && wordsOf(then).includes(word))
}
