import type {Diagnostic} from '../../model/diagnostic.js'
import {worstOutcome} from '../../model/run/outcome.js'
import {ROUTES} from '../../route/routing.js'
import {type Grade, isHeldAgainst, isWorse} from '../../verify/verdict.js'
import type {GenerateResult} from '../generate/generate.js'
import type {ScanResult} from '../scan.js'
import type {VerifyResult} from '../verify/verify.js'
import type {WorkspaceResult} from './result.js'

/** A step's result, cut down to what a report of hundreds of roots can hold. */
export type Summary = Omit<WorkspaceResult, 'state' | 'workspace'>

const MOST_PROBLEMS = 50

function tally(counts: Iterable<readonly [string, number]>): string {
  return [...counts].flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : [])).join(', ')
}

function firstProblems(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  if (diagnostics.length <= MOST_PROBLEMS) return [...diagnostics]
  const message = `${diagnostics.length - MOST_PROBLEMS} more problems are left out.`
  const remedy = 'Run azshift in this root to see them all.'
  return [...diagnostics.slice(0, MOST_PROBLEMS), {severity: 'warning', code: 'left-out', message, remedy}]
}

export function scanSummary({outcome, counts, diagnostics}: ScanResult): Summary {
  const summary = tally(ROUTES.map((route) => [route, counts[route]])) || 'no azurerm instances'
  return {outcome, summary, diagnostics: firstProblems(diagnostics)}
}

export function generateSummary(result: GenerateResult): Summary {
  const {outcome, pairs, forgotten, doubtful, dropped, replaced, diagnostics} = result
  const open = [...replaced, ...doubtful, ...dropped].map(
    ({address, reason, remedy, candidates, choices}): Diagnostic => {
      const answers = `In this root's map, answer with one of: ${[...candidates.slice(0, 5), ...choices].join(', ')}.`
      return {severity: 'error', code: 'needs-decision', message: reason, address, remedy: remedy ?? answers}
    },
  )
  const counts = {paired: pairs.length, forgotten: forgotten.length, 'to decide': open.length}
  const summary = tally(Object.entries(counts)) || 'nothing to pair'
  return {outcome, summary, diagnostics: firstProblems([...open, ...diagnostics])}
}

export function verifySummary(result: VerifyResult): Summary {
  const {outcome, grade, allow, counts, remaining, resources, findings, drift, notChecked, diagnostics} = result
  const {accepted, unmatched, toAccept, hasAcceptFile} = result
  const tooBad = resources.filter((resource) => isHeldAgainst(resource) && isWorse(resource.grade, allow))
  const problems = [
    ...tooBad.map(({address, grade, causes, writes}): Diagnostic => {
      const first = writes
        .filter((write) => !write.accepted)
        .slice(0, 5)
        .map(({path}) => path)
      const paths = first.length > 0 ? `It writes ${first.join(', ')}.` : ''
      const message = [`Its grade is ${grade}.`, ...causes.map((cause) => cause.message), paths].join(' ').trim()
      return {
        severity: 'error',
        code: grade as Exclude<Grade, 'clean'>,
        message,
        address,
        remedy: causes.find(({remedy}) => remedy)?.remedy,
      }
    }),
    ...findings.map(({writes, path, ...finding}): Diagnostic => ({...finding, severity: 'error'})),
    ...diagnostics,
    ...drift.map((address): Diagnostic => {
      return {
        severity: 'warning',
        code: 'drift',
        message: 'An apply changes this, as it would with the old code.',
        address,
      }
    }),
    ...notChecked.map(({code, message, remedy}): Diagnostic => {
      return {severity: 'warning', code, message: `Not checked: ${message}`, remedy}
    }),
  ]
  const figures = tally([
    [findings.length === 1 ? 'finding' : 'findings', findings.length],
    ['accepted', accepted.length],
    ['drifted', drift.length],
    ['not checked', notChecked.length],
    ['moved', counts.move],
    ['imported', counts.import],
    ['on azurerm', remaining],
  ])
  const summary = [grade ?? 'incomplete plan', figures].filter(Boolean).join(': ')
  const idle = unmatched.map(({code, address, path, place, message, remedy}): Diagnostic => {
    const what = address ? `The acceptance of ${code}${path ? ` at ${path}` : ''}` : `--accept ${code}`
    const where = {address: address || undefined, place}
    return {
      severity: 'warning',
      code: 'acceptance-unmatched',
      message: `${what} matches nothing. ${message}`,
      remedy,
      ...where,
    }
  })
  return {
    outcome,
    summary,
    grade,
    counts,
    accepted,
    toAccept,
    hasAcceptFile,
    diagnostics: [...firstProblems(problems), ...idle],
  }
}

export function migrateSummary(generate: Summary | undefined, verify: Summary): Summary {
  const steps = generate ? [generate, verify] : [verify]
  const diagnostics = steps.flatMap((step) => step.diagnostics)
  return {...verify, outcome: worstOutcome(steps.map(({outcome}) => outcome)), diagnostics}
}
