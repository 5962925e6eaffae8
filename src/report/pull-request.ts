import {type GradedResource, GRADES, type Write} from '../verify/verdict.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {markdownCode, markdownFence, markdownTable, markdownText} from './markdown.js'
import * as wording from './verdict-wording.js'

/** GitHub takes 65,536 characters. Bytes are never fewer, and the rest is left for the author's own words. */
export const MAX_REPORT_BYTES = 60_000

/** Plain text: it is escaped here. */
export interface ReportEntry {
  readonly address: string
  readonly reason: string
}

export interface ReportExtras {
  /** What stays on azurerm. */
  readonly stayed?: readonly ReportEntry[]
  /** What azurerm did that the new code does not do yet. */
  readonly guards?: readonly ReportEntry[]
}

interface Section {
  readonly title: string
  readonly lead?: string
  readonly headings: readonly string[]
  readonly count: number
  /** The first rows only, so that a large estate costs no more than a small one. */
  readonly rows: (most: number) => string[][]
  /** Routine detail: folded away when long, and the first to be cut. */
  readonly routine?: boolean
}

const code = (text: string): string => markdownCode(wording.clipped(text, 300))
const prose = (text: string): string => markdownText(wording.clipped(text, 600))

/** The body of a pull request. Long lists are cut to fit, the routine ones first, and each says how much it lost. */
export function pullRequestMarkdown(result: VerifyResult, extras: ReportExtras = {}): string {
  const sections = sectionsOf(result, extras).filter(({count}) => count > 0)
  const head = opening(result)
  const tail = steps(result)
  for (let most = 1024; ; most = Math.floor(most * 0.7)) {
    const body = sections.map((section) => sectionText(section, section.routine ? Math.floor(most / 4) : most))
    const text = `${[head, ...body, tail].join('\n\n')}\n`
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

function section<Item>(
  title: string,
  headings: string[],
  items: readonly Item[],
  row: (item: Item) => string[],
): Section {
  return {title, headings, count: items.length, rows: (most) => items.slice(0, most).map(row)}
}

const RESOURCE_HEADINGS = ['Address', 'Grade', 'Why', 'Cure']

function resourceRow(resource: GradedResource): string[] {
  const why = [`It ${wording.actionText(resource)}.`, ...resource.causes.map(({message}) => message)]
  const cures = resource.preexisting ? [] : resource.causes.flatMap((cause) => wording.cureOf(cause) ?? [])
  return [code(resource.address), resource.grade, prose(why.join(' ')), prose(cures.join(' '))]
}

function writeRow({address, write}: {address: string; write: Write}): string[] {
  const keep = write.input ? prose(wording.inputText(write.input)) : ''
  return [code(address), code(write.path), code(wording.liveText(write)), code(wording.newText(write)), keep]
}

function sectionsOf(result: VerifyResult, {stayed = [], guards = []}: ReportExtras): Section[] {
  const {resources, findings, diagnostics, notChecked, drift} = result
  const pending = resources.filter(({preexisting}) => preexisting)
  const own = resources.filter(({preexisting, grade}) => !preexisting && grade !== 'clean')
  const worstFirst = own.toSorted((a, b) => GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade))
  const writesOf = (
    holders: readonly {address: string; writes?: readonly Write[]}[],
  ): {address: string; write: Write}[] =>
    holders.flatMap(({address, writes = []}) => writes.map((write) => ({address, write})))
  const writeHeadings = ['Address', 'Property', 'Live', 'New', 'To keep it']
  const entryRow = ({address, reason}: ReportEntry): string[] => [code(address), prose(reason)]
  const driftRows = [
    ...pending.map(resourceRow),
    ...drift.slice(pending.length).map((name) => [code(name), '', 'It changes.']),
  ]

  return [
    section(
      'Errors and warnings',
      ['Where', 'Problem', 'Cure'],
      diagnostics.filter(({severity}) => severity !== 'note'),
      (each) => [each.address ? code(each.address) : '', prose(each.message), prose(each.remedy ?? '')],
    ),
    section('Findings', ['Finding', 'Address', 'Problem', 'Cure'], findings, (each) => [
      each.code,
      each.address && code(each.address),
      prose(each.message),
      prose(each.remedy),
    ]),
    section('What is not a plain move', RESOURCE_HEADINGS, worstFirst, resourceRow),
    section('Values that this plan writes', writeHeadings, writesOf([...worstFirst, ...pending]), writeRow),
    section('Values behind the findings', writeHeadings, writesOf(findings), writeRow),
    {
      ...section('Drift', RESOURCE_HEADINGS.slice(0, 3), driftRows, (row) => row.slice(0, 3)),
      lead: '**An apply will do this too.** The old code plans the same, so it is not held against the migration.',
    },
    section('Not checked', ['Check', 'For', 'To run it'], notChecked, ({message, subjects, remedy = ''}) => [
      prose(message),
      [...subjects.slice(0, 5).map(code), ...(subjects.length > 5 ? [`and ${subjects.length - 5} more`] : [])].join(
        ', ',
      ),
      prose(remedy),
    ]),
    {
      ...section('Old and new addresses', ['Old', 'New', 'By'], resources.filter(isHandover), handoverRow),
      routine: true,
    },
    {...section('What stays on azurerm', ['Address', 'Why'], stayed, entryRow), routine: true},
    {
      ...section('Guards not yet in place', ['Address', 'What azurerm did'], guards, entryRow),
      lead: '`azshift finish` adds these, once every state has applied this change.',
      routine: true,
    },
  ]
}

const isHandover = ({previousAddress, imported, action}: GradedResource): boolean =>
  previousAddress !== undefined || imported === true || action === 'forget'

function handoverRow({address, previousAddress, action, newOwner}: GradedResource): string[] {
  if (action === 'forget') return [code(previousAddress ?? address), newOwner ? code(newOwner) : '', 'removed']
  return previousAddress ? [code(previousAddress), code(address), 'moved'] : ['', code(address), 'import']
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
