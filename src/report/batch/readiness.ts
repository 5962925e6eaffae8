import {isWorse} from '../../verify/verdict.js'
import type {BatchResult} from '../../workflows/batch/result.js'

/** Whether the batch's change can be merged. Only a plan of every state can say that it is safe. */
export function batchReadiness({step, outcome, roots, diagnostics, shard}: BatchResult): string {
  if (step === 'scan') return outcome === 'done' ? 'done' : 'needs attention'
  if (outcome !== 'done') return 'do not merge yet'
  const states = roots.flatMap(({workspaces}) => workspaces)
  const isProved = roots.every(({checked, workspaces}) => checked && workspaces.length > 0)
  if (states.length === 0 || !isProved || states.some(({grade}) => !grade)) return 'done, but not proved by a plan'
  const problems = [diagnostics, ...[...roots, ...states].map((each) => each.diagnostics)].flat()
  const isQualified =
    problems.some(({severity}) => severity !== 'note') ||
    states.some(({grade, accepted = []}) => accepted.length > 0 || (grade && isWorse(grade, 'state-only')))
  if (isQualified) return 'review before you merge'
  return shard ? 'this shard is safe to merge' : 'safe to merge'
}
