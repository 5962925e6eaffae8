import {formatPlace} from '../../model/diagnostic.js'
import type {BatchResult} from '../../workflows/batch/result.js'
import {offerMarkdown} from '../acceptance.js'
import {UNGUARDED} from '../left-for-later.js'
import {markdownCode, markdownTable, markdownText} from '../markdown.js'
import {MAX_REPORT_BYTES} from '../pull-request.js'
import {ACCEPTED_HEADINGS, acceptedRow, problemText} from '../pull-request-sections.js'
import {clipped, planLine} from '../verdict-wording.js'
import {legendOf} from './legend.js'
import {batchReadiness} from './readiness.js'
import {namesText, offersOf, problemsOf, rowName, rowsOf, tallyText} from './rows.js'

const prose = (text = ''): string => markdownText(clipped(text, 400))
const code = (text: string | undefined): string => (text ? markdownCode(clipped(text, 200)) : '')

const LATER =
  'Left for later: once every state has applied this change, `azshift batch --step finish` makes a second one. ' +
  `It clears away what only the move needed, and gives the new blocks ${UNGUARDED}.`

/** For a pull request or a job summary. What needs attention comes first, and is the last to be cut for length. */
export function batchMarkdown(result: BatchResult): string {
  const rows = rowsOf(result).sort((a, b) => Number(a.status === 'done') - Number(b.status === 'done'))
  const counts = new Map(
    result.roots.flatMap(({root, workspaces}) =>
      workspaces.map((each) => [`${root}\0${each.state ?? each.workspace}`, each.counts]),
    ),
  )
  const rootCells = rows.map(({root, workspace, status, detail}) => {
    const plan = counts.get(`${root}\0${workspace}`)
    return [
      code(root),
      code(workspace),
      status === 'done' ? status : `**${status}**`,
      prose(detail),
      plan ? planLine(plan) : '',
    ]
  })
  const problems = [...result.diagnostics.map((diagnostic) => ({diagnostic, names: []})), ...problemsOf(rows)]
  const problemCells = problems.map(({diagnostic: {severity, address, place, message, remedy}, names}) => {
    return [
      prose(namesText(names)),
      severity,
      code(address || (place && formatPlace(place))),
      problemText({message, remedy}),
    ]
  })
  const acceptedCells = rows.flatMap((row) =>
    (row.accepted ?? []).map((item) => [code(rowName(row)), ...acceptedRow(item)]),
  )
  const legend = legendOf(result)
  const offers = offersOf(rows)
  const head = `## azshift ${result.step}: ${batchReadiness(result)}\n\n**${tallyText(result)}**`

  for (let most = 2048; ; most = Math.floor(most * 0.7)) {
    const text = [
      head,
      result.step === 'migrate' && LATER,
      legend.length > 0 && `In the table:\n\n${legend.map((line) => `- ${line}`).join('\n')}`,
      section('Roots', ['Root', 'Workspace', 'Result', 'Detail', 'Plan'], rootCells, most),
      section(
        'Problems and notes',
        ['Roots', 'Kind', 'Where', 'What to know or do'],
        problemCells,
        Math.ceil(most / 4),
      ),
      section('Accepted', ['Root', ...ACCEPTED_HEADINGS], acceptedCells, Math.ceil(most / 4)),
      offers.length > 0 && `### To accept (${offers.length})`,
      ...offers
        .slice(0, Math.floor(most / 16))
        .map(({file, offer}) => offerMarkdown(offer, Math.floor(most / 16), code(file))),
      offers.length > Math.floor(most / 16) && 'More are left out for length. The JSON report has them.',
    ]
      .filter(Boolean)
      .join('\n\n')
    if (Buffer.byteLength(text) < MAX_REPORT_BYTES || most === 0) return `${text}\n`
  }
}

function section(title: string, headings: readonly string[], cells: readonly string[][], most: number): string {
  if (cells.length === 0) return ''
  const more =
    cells.length > most ? `\n\n${cells.length - most} more are left out for length. The JSON report has them.` : ''
  return `### ${title} (${cells.length})\n\n${markdownTable(headings, cells.slice(0, most))}${more}`
}
