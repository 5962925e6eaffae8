import {groupBy} from '../../model/collections/multimap.js'
import type {BatchResult} from '../../workflows/batch/result.js'
import type {RootList} from '../../workflows/batch/selection.js'
import {acceptedText, offerText} from '../acceptance.js'
import {commitText} from '../delivery.js'
import {diagnosticText} from '../diagnostics.js'
import {counted, indented, type Paint, printable, type Style, wrapped} from '../terminal.js'
import {legendOf} from './legend.js'
import {namesText, offersOf, problemsOf, type Row, rowName, rowsOf, type Status, tallyText} from './rows.js'

const MOST_PROBLEMS = 100

const STYLES: Record<Status, Style> = {
  done: 'green',
  decide: 'yellow',
  held: 'yellow',
  'not checked': 'yellow',
  unsafe: 'red',
  failed: 'red',
}

/** The problems, and then the one table, which is what stays on the screen. */
export function batchText(result: BatchResult, paint: Paint): string {
  const rows = rowsOf(result)
  const problems = problemsOf(rows).filter(({diagnostic}) => diagnostic.severity !== 'note')
  const shown = problems.slice(0, MOST_PROBLEMS).map(({diagnostic, names}) => {
    const text = diagnosticText(diagnostic, paint, 78)
    return `${paint('bold', printable(namesText(names)))}\n${indented(text)}`
  })
  return [
    ...shown,
    problems.length > shown.length && `${problems.length - shown.length} more problems are in --json.`,
    ...acceptedTexts(rows, paint),
    ...offersOf(rows).map(({file, offer}) => offerText(offer, paint, file)),
    ...result.diagnostics.map((diagnostic) => diagnosticText(diagnostic, paint)),
    legendOf(result).join('\n'),
    rows.length > 0 && tableText(rows, paint),
    [wrapped(tallyText(result), 80), filesText(result)].filter(Boolean).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function acceptedTexts(rows: readonly Row[], paint: Paint): string[] {
  const all = rows.flatMap((row) => (row.accepted ?? []).map((item) => ({row, item})))
  const shown = [...groupBy(all.slice(0, MOST_PROBLEMS), ({row}) => rowName(row))].map(([name, own]) => {
    const items = own.map(({item}) => acceptedText(item)).join('\n')
    return `${paint('bold', printable(`Accepted in ${name}`))}\n${printable(indented(items))}`
  })
  return all.length > MOST_PROBLEMS
    ? [...shown, `${all.length - MOST_PROBLEMS} more accepted items are in --json.`]
    : shown
}

function tableText(rows: readonly Row[], paint: Paint): string {
  const widest = (texts: readonly string[]): number => texts.reduce((most, {length}) => Math.max(most, length), 6)
  const nameOf = (row: Row): string => printable(rowName(row))
  const names = widest(rows.map(nameOf))
  const statuses = widest(rows.map(({status}) => status))
  const room = Math.max(76 - names - statuses, 45)
  const lines = rows.map((row) => {
    const status = paint(STYLES[row.status], row.status.padEnd(statuses))
    const detail =
      row.workspace === undefined && row.detail.length > room
        ? wrapped(row.detail, room - 4).replace(/\n.*/s, ' ...')
        : row.detail
    return `${nameOf(row).padEnd(names)}  ${status}  ${printable(detail)}`
  })
  return [paint('bold', `${'ROOT'.padEnd(names)}  ${'RESULT'.padEnd(statuses)}  DETAIL`), ...lines].join('\n')
}

function filesText({roots, delivery, commit, step, outcome}: BatchResult): string {
  if (delivery === undefined || step === 'scan' || step === 'verify') return ''
  const files = new Set(roots.flatMap(({edited}) => edited)).size
  const editedRoots = counted(roots.filter(({edited}) => edited.length > 0).length, 'root')
  const verb = delivery === 'patch' ? 'The patch changes' : 'Changed'
  return [
    files === 0 ? 'No file was changed.' : `${verb} ${counted(files, 'file')}, for ${editedRoots}.`,
    commit && commitText(commit),
    outcome !== 'done' &&
      delivery !== 'patch' &&
      'Fix what is listed, and run again: the roots that are done are not redone.',
  ]
    .filter(Boolean)
    .join('\n')
}

/** One line of JSON, as each service takes a matrix. */
export function matrixText({shards}: RootList, service: 'azure' | 'github'): string {
  const jobs = shards.map(({shard}, at) => ({name: `shard_${at + 1}`, shard}))
  return JSON.stringify(service === 'github' ? {include: jobs} : Object.fromEntries(jobs.map((job) => [job.name, job])))
}
