import type {InputChange} from '../../config/evaluate/steer.js'
import {CallEditor} from '../../config/inputs/call-editor.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import type {Verdict} from '../../verify/verdict.js'
import type {Root} from '../root/root.js'
import {evaluationOf} from './code.js'
import {verdictLeads} from './standing.js'
import {AdviceTrials} from './trials.js'

type Review = (change: InputChange) => InputChange | undefined

type Judged = Verdict & {readonly diagnostics: readonly Diagnostic[]}

export const untested: Review = (change) => ({...change, tested: false})

/** A write, a cause or a decision, with its advice marked or taken away. */
export function reviewedIn<Holder extends {readonly input?: InputChange}>(holder: Holder, review: Review): Holder {
  const {input, ...rest} = holder
  const reviewed = input && review(input)
  return (reviewed ? {...holder, input: reviewed} : rest) as Holder
}

export function withReview<Result extends Verdict>(verdict: Result, review: Review): Result {
  const each = <Holder extends {readonly input?: InputChange}>(holders: readonly Holder[]) =>
    holders.map((holder) => reviewedIn(holder, review))
  return {
    ...verdict,
    resources: verdict.resources.map((one) => ({...one, writes: each(one.writes), causes: each(one.causes)})),
    findings: verdict.findings.map((one) => (one.writes ? {...one, writes: each(one.writes)} : one)),
  }
}

/** Plans the copy with the inputs that a verdict names, and keeps those that make it better and nothing worse. */
export async function withTestedAdvice<Result extends Judged>(
  root: Root,
  verdict: Result,
  pending: readonly FileEdit[],
  judge: (pending: readonly FileEdit[]) => Promise<Verdict>,
): Promise<Result> {
  const start = {verdict: verdict as Verdict, decisions: []}
  const leads = verdict.passed ? [] : verdictLeads(start)
  if (leads.length === 0) return withReview(verdict, untested)
  const editor = new CallEditor(await evaluationOf(root, await root.fullConfig(pending)))
  const trials = new AdviceTrials(start, async (changes) => {
    root.options.progress?.step('Testing the advice')
    return {verdict: await judge(combineEdits(pending, editor.edits(changes))), decisions: []}
  })
  await trials.run(leads.filter(({change}) => editor.canEdit(change)))
  const reviewed = withReview(verdict, (change) => trials.reviewed(change))
  return {...reviewed, diagnostics: [...verdict.diagnostics, ...trials.notes]}
}
