import type {Rehearsal, RehearseResult} from '../../workflows/rehearse/result.js'
import {junitXml, type TestCase} from '../junit.js'
import {markdownCode, markdownFence, markdownTable, markdownText} from '../markdown.js'
import {MAX_REPORT_BYTES} from '../pull-request.js'
import {PLAIN} from '../terminal.js'
import {clipped} from '../verdict-wording.js'
import {causesText} from './text.js'
import * as wording from './wording.js'

/** For a pull request. Lists are cut until it fits, and say so. */
export function rehearseMarkdown(result: RehearseResult): string {
  const {rehearsals, stayed} = result
  const rows = rehearsals.map((one) => wording.cellsOf(one).map(markdownText))
  const left = {title: 'Blocks that stay on azurerm', items: stayed.map(({address}) => address)}
  for (let most = 256; ; most = Math.floor(most / 2)) {
    const listings = (all: readonly wording.NamedList[]): string[] =>
      all.filter(({items}) => items.length > 0).map((one) => listing(one, most))
    const causes = rehearsals.flatMap((one) => {
      const text = causesText(one, PLAIN)
      return text
        ? [`### ${markdownText(wording.stepTitle(one))}`, markdownFence(clipped(text, 100 * (most + 1)), 'text')]
        : []
    })
    const sections = [
      '## Rehearsal of the move from azurerm to azapi',
      `**${wording.headline(result)}** ${wording.conversionLine(result)}`,
      ...wording.legendOf(result).map((line) => `${line}.`),
      markdownTable(wording.HEADINGS, rows),
      ...causes,
      '### Not proved',
      wording.NOT_AZURE,
      ...listings([left, ...wording.notProved(result), ...wording.standIns(result)]),
    ]
    const text = `${sections.join('\n\n')}\n`
    if (Buffer.byteLength(text) <= MAX_REPORT_BYTES || most === 0) return text
  }
}

function listing({title, items}: wording.NamedList, most: number): string {
  const rest = items.length > most ? [`and ${items.length - most} more, which \`--json\` lists`] : []
  return `${title}:\n\n${[...items.slice(0, most).map(markdownCode), ...rest].map((line) => `- ${line}`).join('\n')}`
}

/** What was not rehearsed is an error, since a CI system shows a skipped test as green. */
const ELEMENTS: Record<Rehearsal['status'], TestCase['element']> = {
  passed: undefined,
  failed: 'failure',
  'not-rehearsed': 'error',
}

export function rehearseJunit({rehearsals}: RehearseResult): string {
  const cases = rehearsals.map((one): TestCase => {
    const status = wording.statusText(one)
    const detail = wording.stopText(one) ?? `grade ${one.verify?.grade}`
    return {name: one.name, element: ELEMENTS[one.status], status, detail, text: causesText(one, PLAIN)}
  })
  return junitXml('azshift rehearse', cases)
}
