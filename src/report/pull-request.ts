import {isComplete} from '../verify/verdict.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {offerMarkdown} from './acceptance.js'
import {leftForLater, unguardedIn} from './left-for-later.js'
import {markdownTable, markdownText} from './markdown.js'
import {type ReportExtras, type Section, sectionsOf} from './pull-request-sections.js'
import {stepsMarkdown} from './pull-request-steps.js'
import {readinessOf} from './readiness.js'
import {talliesOf, tallyMarkdown} from './tally.js'
import * as wording from './verdict-wording.js'

/** GitHub takes 65,536 characters. Bytes are never fewer, and the rest is left for the author's own words. */
export const MAX_REPORT_BYTES = 60_000

/** The body of a pull request. Long lists are cut to fit, the routine ones first, and each says how much it lost. */
export function pullRequestMarkdown(result: VerifyResult, extras: ReportExtras = {}): string {
  const sections = sectionsOf(result, extras).filter(({count}) => count > 0)
  const head = opening(result, extras)
  const tail = stepsMarkdown(result)
  for (let most = 1024; ; most = Math.floor(most * 0.7)) {
    const body = sections.map((section) => sectionText(section, section.routine ? Math.floor(most / 4) : most))
    const offer = result.toAccept.length > 0 ? ['### To accept', offerMarkdown(result, Math.floor(most / 4))] : []
    const text = `${[head, ...body, ...offer, tail].join('\n\n')}\n`
    if (Buffer.byteLength(text) <= MAX_REPORT_BYTES || most === 0) return text
  }
}

const ONE_STATE =
  'That holds for the one state that was planned. Any other state that uses this code needs its own check.'

function listed(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, lines.map((line) => `- ${line}`).join('\n')] : []
}

/** Enough for a reviewer who reads no further: whether to merge, what is left for later, and the counts. */
function opening(result: VerifyResult, {converted, stayed = [], guards = [], decisions = []}: ReportExtras): string {
  const {title, points} = readinessOf(result, decisions.length)
  const unguarded = unguardedIn(guards)
  const later = leftForLater(result, {stayed: stayed.length, unguarded})
  const blocks = converted === undefined ? undefined : {converted, stayed: stayed.length}
  return [
    `## azurerm to azapi: ${title}`,
    `**${markdownText(wording.headline(result))}**`,
    ONE_STATE,
    ...listed('Before you merge, read below about these:', points),
    ...listed('Left for later:', later),
    '### In figures',
    ...talliesOf(result, blocks).map(tallyMarkdown),
    isComplete(result) ? `Plan: ${wording.planLine(result.counts)}.` : 'The plan stopped early, so it has no counts.',
  ].join('\n\n')
}

function sectionText({title, lead, headings, count, rows, routine}: Section, most: number): string {
  const shown = rows(most)
  const parts = [
    lead,
    shown.length > 0 && markdownTable(headings, shown),
    count > shown.length &&
      `${count - shown.length} more are left out for length. \`azshift verify --json\` lists them all.`,
  ].filter(Boolean)
  if (!routine || shown.length <= 20) return [`### ${title} (${count})`, ...parts].join('\n\n')
  return [`<details>\n<summary>${title} (${count})</summary>`, ...parts, '</details>'].join('\n\n')
}
