import {GRADES} from '../verify/verdict.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {offerMarkdown} from './acceptance.js'
import {markdownFence, markdownTable, markdownText} from './markdown.js'
import {prose, type ReportExtras, type Section, sectionsOf} from './pull-request-sections.js'
import * as wording from './verdict-wording.js'

/** GitHub takes 65,536 characters. Bytes are never fewer, and the rest is left for the author's own words. */
export const MAX_REPORT_BYTES = 60_000

/** The body of a pull request. Long lists are cut to fit, the routine ones first, and each says how much it lost. */
export function pullRequestMarkdown(result: VerifyResult, extras: ReportExtras = {}): string {
  const sections = sectionsOf(result, extras).filter(({count}) => count > 0)
  const head = opening(result)
  const tail = steps(result)
  for (let most = 1024; ; most = Math.floor(most * 0.7)) {
    const body = sections.map((section) => sectionText(section, section.routine ? Math.floor(most / 4) : most))
    const offer = result.toAccept.length > 0 ? ['### To accept', offerMarkdown(result, Math.floor(most / 4))] : []
    const text = `${[head, ...body, ...offer, tail].join('\n\n')}\n`
    if (Buffer.byteLength(text) <= MAX_REPORT_BYTES || most === 0) return text
  }
}

function opening(result: VerifyResult): string {
  const {passed, grade, counts, resources, findings} = result
  const own = resources.filter(({preexisting}) => !preexisting)
  const tally = GRADES.map((each) => String(own.filter((resource) => resource.grade === each).length))
  const isComplete = !findings.some((finding) => finding.code === 'incomplete-plan')
  return [
    `## azurerm to azapi: ${passed ? grade : 'not passed'}`,
    `**${markdownText(wording.headline(result))}**`,
    ...(isComplete ? [`Plan: ${wording.planLine(counts)}. State: ${wording.handoverLine(counts)}.`] : []),
    markdownTable([...GRADES, 'findings'], [[...tally, String(findings.length)]]),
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

function steps({proof, passed, counts}: VerifyResult): string {
  const binary = proof.product === 'OpenTofu' ? 'tofu' : 'terraform'
  const lineage = proof.lineage ? `, lineage ${proof.lineage}` : ''
  return [
    `${prose(`Checked with ${wording.proofLine(proof)}${lineage}`)}. If the state or the code changes, run \`azshift verify\` again.`,
    '### To apply',
    passed ? `The plan must read ${wording.planLine(counts)}.` : '**Mend what is listed above first.** Then:',
    markdownFence(
      [
        `${binary} init`,
        `${binary} state pull > before-azshift.tfstate`,
        `${binary} plan -out=tfplan`,
        `${binary} apply tfplan`,
      ].join('\n'),
      'sh',
    ),
    'The saved state holds secrets: keep it out of the repository. Once every state has applied this, `azshift finish` makes the follow-up change.',
    '### To back out',
    'Before the apply, revert this change. After it, a revert alone would plan to destroy the resources. Revert, then put the saved state back:',
    markdownFence([`${binary} state push -force before-azshift.tfstate`, `${binary} plan`].join('\n'), 'sh'),
    'That is safe only if nothing else was applied in between. It does not undo a value that the apply wrote to Azure.',
  ].join('\n\n')
}
