import {isWorse} from '../verify/verdict.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {counted} from './terminal.js'

/** Whether the change can be merged, and what a reviewer has to weigh first. */
export interface Readiness {
  readonly level: 'review' | 'safe' | 'unsafe'
  readonly title: string
  readonly points: readonly string[]
}

/** A plan that passed is called safe only if nothing qualifies that. */
export function readinessOf(result: VerifyResult, openDecisions = 0): Readiness {
  const {passed, outcome, resources, accepted, unmatched, drift, notChecked, diagnostics} = result
  if (!passed) return {level: 'unsafe', title: 'do not merge', points: []}
  if (outcome !== 'done') {
    const what = openDecisions > 0 ? counted(openDecisions, 'instance needs', 'instances need') : 'A problem needs'
    return {level: 'unsafe', title: 'do not merge yet', points: [`${what} your decision.`]}
  }
  const writing = resources.filter((each) => !each.preexisting && isWorse(each.grade, 'state-only')).length
  const warnings = diagnostics.filter(({severity}) => severity !== 'note').length
  const points = [
    writing > 0 && `The apply touches ${counted(writing, 'live resource')}.`,
    accepted.length > 0 && `The plan passes only with ${counted(accepted.length, 'accepted item')}.`,
    unmatched.length > 0 && `${counted(unmatched.length, 'acceptance matches', 'acceptances match')} nothing.`,
    drift.length > 0 && `The apply also makes ${counted(drift.length, 'change')} that the old code had pending.`,
    notChecked.length > 0 && `${counted(notChecked.length, 'check')} could not run.`,
    warnings > 0 && `There ${warnings === 1 ? 'is' : 'are'} ${counted(warnings, 'warning')}.`,
  ].filter((point) => point !== false)
  return points.length > 0
    ? {level: 'review', title: 'review before you merge', points}
    : {level: 'safe', title: 'safe to merge', points}
}
