import type {ModuleDraft} from '../../draft/draft.js'
import {firstPlanOf, type PlanLine} from '../../price/first-plan.js'
import {noted} from './notes.js'

/** Reads the first plan off the blocks, while their types and waits are still literals. */
export function settleFirstPlan(draft: ModuleDraft): ModuleDraft {
  const {avm = {changes: [], unmet: [], planLines: []}} = draft
  return withPlanLines({...draft, avm: {...avm, planLines: firstPlanOf(draft)}}, avm.planLines)
}

/** Adds updates that depend on an input, each below its block's other lines. One that is certain covers them. */
export function withPlanLines(given: ModuleDraft, updates: readonly PlanLine[]): ModuleDraft {
  const draft = noted(given, {})
  const planLines = updates.reduce((lines, update) => {
    const isOwn = ({address}: PlanLine): boolean => address === update.address
    const covers = (line: PlanLine): boolean =>
      isOwn(line) &&
      line.action !== 'import' &&
      line.action !== 'move' &&
      !line.isUncertain &&
      (line.writes || !update.writes)
    return lines.some(covers) ? lines : lines.toSpliced(lines.findLastIndex(isOwn) + 1 || lines.length, 0, update)
  }, draft.avm.planLines)
  return {...draft, avm: {...draft.avm, planLines}}
}
