import type {Outcome} from '../../model/run/outcome.js'
import type {Rehearsal, RehearseResult} from '../../workflows/rehearse/result.js'
import {stayedText} from '../convert.js'
import {diagnosticTexts, shortPath} from '../diagnostics.js'
import {indented, type Paint, printable, type Style, wrapped} from '../terminal.js'
import {verifyText} from '../verify.js'
import * as wording from './wording.js'

const SHOWN = 30

const STYLES: Record<Rehearsal['status'], Style> = {passed: 'green', 'not-rehearsed': 'yellow', failed: 'red'}

const VERDICT_STYLES: Partial<Record<Outcome, Style>> = {done: 'green', unsafe: 'red'}

/** The causes come first and the table last, where a terminal leaves the eye. */
export function rehearseText(result: RehearseResult, paint: Paint): string {
  const {rehearsals, converted, stayed, kept, outcome} = result
  const hasRun = rehearsals.some(({status}) => status !== 'not-rehearsed')
  const causes = rehearsals.flatMap((one) => {
    const text = causesText(one, paint)
    return text && rehearsals.length > 1 ? `${paint('bold', printable(wording.stepTitle(one)))}\n${text}` : text
  })
  const gaps = [...wording.notProved(result).map(listingText), wrapped(wording.NOT_AZURE, 78)]
  return [
    converted.length + stayed.length > 0 && wording.conversionLine(result),
    stayedText(result, paint),
    ...diagnosticTexts(result.diagnostics, paint),
    ...causes,
    ...wording.standIns(result).map(listingText),
    hasRun && `${paint('bold', 'Not proved')}\n${indented(gaps.join('\n'))}`,
    kept && printable(`The copy is in ${shortPath(kept)}.`),
    wording.legendOf(result).join('\n'),
    tableText(rehearsals, paint),
    paint('bold', paint(VERDICT_STYLES[outcome] ?? 'yellow', wording.headline(result))),
  ]
    .filter(Boolean)
    .join('\n\n')
}

export function causesText({verify, differences, diagnostics}: Rehearsal, paint: Paint): string {
  if (verify && !verify.passed) return verifyText({...verify, diagnostics}, paint)
  const listing = {
    title: 'The old code and the new leave different clouds',
    items: differences.map(wording.differenceText),
  }
  const gaps = (verify?.notChecked ?? []).map(({message, subjects}) =>
    listingText({title: `Not checked: ${message.replace(/\.$/, '')}`, items: subjects}),
  )
  return [
    ...diagnosticTexts(diagnostics, paint),
    ...gaps,
    ...(differences.length > 0 ? [listingText(listing)] : []),
  ].join('\n\n')
}

function listingText({title, items}: wording.NamedList): string {
  const rest = items.length > SHOWN ? [`and ${items.length - SHOWN} more; --json lists them all`] : []
  const lines = [...items.slice(0, SHOWN), ...rest].map((item) => wrapped(printable(item), 74).replaceAll('\n', '\n  '))
  return `${wrapped(`${title}:`, 78)}\n${indented(lines.join('\n'))}`
}

function tableText(rehearsals: readonly Rehearsal[], paint: Paint): string {
  const rows = [wording.HEADINGS, ...rehearsals.map((one) => wording.cellsOf(one).map(printable))]
  const widths = wording.HEADINGS.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)))
  const lines = rows.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
  const styles = ['bold' as const, ...rehearsals.map(({status}) => STYLES[status])]
  return styles.map((style, row) => paint(style, lines[row] ?? '')).join('\n')
}
