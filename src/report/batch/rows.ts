import {groupBy} from '../../model/collections/multimap.js'
import {type Diagnostic, distinctDiagnostics} from '../../model/diagnostic.js'
import {type Outcome, worstOutcome} from '../../model/run/outcome.js'
import {ACCEPT_FILE, type AcceptedItem} from '../../verify/accept/acceptance.js'
import type {BatchResult, RootResult} from '../../workflows/batch/result.js'
import type {AcceptanceOffer} from '../acceptance.js'
import {counted} from '../terminal.js'

export type Status = 'decide' | 'done' | 'failed' | 'held' | 'not checked' | 'unsafe'

/** One workspace of a root, or a root that got no result for any. */
export interface Row {
  readonly root: string
  /** Or the state's name, where the config gives one. */
  readonly workspace: string | undefined
  readonly status: Status
  readonly detail: string
  readonly diagnostics: readonly Diagnostic[]
  readonly accepted?: readonly AcceptedItem[]
  readonly offer?: AcceptanceOffer
}

const STATUSES: Record<Outcome, Status> = {
  done: 'done',
  'needs-decision': 'decide',
  unsafe: 'unsafe',
  usage: 'failed',
  failed: 'failed',
}

const statusOf = ({checked, outcome}: RootResult): Status => (checked ? STATUSES[outcome] : 'not checked')

/** A workspace that passed is `held` when its root was left unedited for another's sake. */
export function rowsOf({roots, step}: BatchResult): Row[] {
  return roots.flatMap((result): Row[] => {
    const {root, workspaces, diagnostics, resumed, outcome} = result
    const error = diagnostics.find(({severity}) => severity === 'error')
    if (workspaces.length === 0 || outcome === 'failed') {
      const detail = error?.message.split('\n')[0] ?? 'no state, so not planned'
      return [{root, workspace: undefined, status: statusOf(result), detail, diagnostics}]
    }
    const ofRoot = error && outcome === 'needs-decision' ? outcome : 'done'
    return workspaces.map((each) => {
      const isHeld = step === 'migrate' && outcome === 'unsafe' && each.outcome !== 'unsafe'
      return {
        root,
        workspace: each.state ?? each.workspace,
        status: isHeld ? 'held' : STATUSES[worstOutcome([each.outcome, ofRoot])],
        detail: `${each.summary}${resumed ? ' (earlier run)' : ''}`,
        diagnostics: distinctDiagnostics([...each.diagnostics, ...diagnostics]),
        accepted: each.accepted,
        offer: {toAccept: each.toAccept ?? [], hasAcceptFile: each.hasAcceptFile === true},
      }
    })
  })
}

export const rowName = ({root, workspace}: Row): string =>
  workspace === undefined || workspace === 'default' ? root : `${root} (${workspace})`

/** Each problem once, with the rows that have it, since a shared module's would fill the report. Errors come first. */
export function problemsOf(rows: readonly Row[]): {diagnostic: Diagnostic; names: string[]}[] {
  const all = rows.flatMap((row) => row.diagnostics.map((diagnostic) => ({diagnostic, name: rowName(row)})))
  const rank = ({severity}: Diagnostic): number => ['error', 'warning', 'note'].indexOf(severity)
  return [...groupBy(all, ({diagnostic}) => JSON.stringify(diagnostic)).values()]
    .flatMap((same) => same.slice(0, 1).map(({diagnostic}) => ({diagnostic, names: same.map(({name}) => name)})))
    .sort((a, b) => rank(a.diagnostic) - rank(b.diagnostic))
}

export const acceptFileOf = (root: string): string => (root === '.' ? ACCEPT_FILE : `${root}/${ACCEPT_FILE}`)

/** A root's workspaces share one acceptance file, so their entries are offered together. */
export function offersOf(rows: readonly Row[]): {file: string; offer: AcceptanceOffer}[] {
  return [...groupBy(rows, ({root}) => root)].flatMap(([root, own]) => {
    const toAccept = own.flatMap(({offer}) => offer?.toAccept ?? [])
    const hasAcceptFile = own.some(({offer}) => offer?.hasAcceptFile)
    return toAccept.length > 0 ? [{file: acceptFileOf(root), offer: {toAccept, hasAcceptFile}}] : []
  })
}

export function namesText(names: readonly string[]): string {
  return names.length > 3 ? `${names.slice(0, 3).join(', ')} and ${names.length - 3} more` : names.join(', ')
}

const TALLIED: Partial<Record<Status, string>> = {decide: 'to decide'}

export function tallyText({roots, shard, diagnostics}: BatchResult): string {
  const byStatus = [...groupBy(roots, statusOf)].sort(([a], [b]) => Number(b === 'done') - Number(a === 'done'))
  const parts = byStatus.map(([status, having]) => `${having.length} ${TALLIED[status] ?? status}`)
  const resumed = roots.filter((root) => root.resumed).length
  const lost = diagnostics.filter(({code}) => code === 'shard-missing').length
  return [
    shard && `Shard ${shard.index}/${shard.count}.`,
    `${counted(roots.length, 'root')}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`,
    resumed > 0 && `${counted(resumed, 'result is', 'results are')} from an earlier run.`,
    lost > 0 && `${counted(lost, 'shard is', 'shards are')} missing.`,
  ]
    .filter(Boolean)
    .join(' ')
}
