import {groupBy} from '../model/collections/multimap.js'
import {type Diagnostic, formatPlace} from '../model/diagnostic.js'
import type {AcceptedItem, UnmatchedAcceptance} from '../verify/accept/acceptance.js'
import {type Finding, type Gap, type Grade, type GradedResource, GRADES, type Write} from '../verify/verdict.js'
import type {OpenDecision} from '../workflows/generate/draft.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {acceptedMeaning, groundsText, newValueText} from './acceptance.js'
import {resourceCure, writeCure} from './cures.js'
import {shortPath} from './diagnostics.js'
import {decisionCure, fateText} from './generate-decisions.js'
import {UNGUARDED} from './left-for-later.js'
import {markdownCode, markdownText} from './markdown.js'
import * as wording from './verdict-wording.js'

/** Plain text: it is escaped here. */
export interface ReportEntry {
  readonly address: string
  readonly reason: string
}

export interface ReportExtras {
  /** How many blocks were converted, if the run converted the code. */
  readonly converted?: number
  readonly decisions?: readonly OpenDecision[]
  /** What stays on azurerm. */
  readonly stayed?: readonly ReportEntry[]
  /** What azurerm did that the new code does not do yet. */
  readonly guards?: readonly ReportEntry[]
}

export interface Section {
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
export const prose = (text: string): string => markdownText(wording.clipped(text, 600))

function section<Item>(
  title: string,
  headings: string[],
  items: readonly Item[],
  row: (item: Item) => string[],
): Section {
  return {title, headings, count: items.length, rows: (most) => items.slice(0, most).map(row)}
}

function whatText(resource: GradedResource): string {
  return prose([`It ${wording.actionText(resource)}.`, ...resource.causes.map(({message}) => message)].join(' '))
}

/** One for each grade, so that its meaning heads the table. */
function gradedSections({resources, allow}: VerifyResult): Section[] {
  const gradedAs = (grade: Grade): Section =>
    section(
      `The plan ${wording.GRADE_MEANINGS[grade]}: grade ${grade}`,
      ['Address', 'What and why', 'Cure'],
      resources.filter((resource) => resource.grade === grade && !resource.preexisting),
      (resource) => [code(resource.address), whatText(resource), prose(resourceCure(resource, allow))],
    )
  return GRADES.slice(1).toReversed().map(gradedAs)
}

function writeRow({address, write}: {address: string; write: Write}, cure = writeCure(write)): string[] {
  const values = [wording.liveText(write), wording.newText(write)]
  return [code(address), code(write.path), ...values.map(code), prose(cure)]
}

const WRITE_HEADINGS = ['Address', 'Property', 'Live', 'New', 'To keep it']

function writesOf(holders: readonly {address: string; writes?: readonly Write[]}[]): {address: string; write: Write}[] {
  return holders.flatMap(({address, writes = []}) => writes.map((write) => ({address, write})))
}

const entryRow = ({address, reason}: ReportEntry): string[] => [code(address), prose(reason)]

function whereText({address, place}: Pick<Diagnostic, 'address' | 'place'>): string {
  const where = address || (place && formatPlace({...place, file: shortPath(place.file)}))
  return where ? code(where) : 'The whole plan'
}

/** Not every problem has a cure, so the two share a cell. */
export const problemText = ({message, remedy}: Pick<Diagnostic, 'message' | 'remedy'>): string =>
  remedy ? `${prose(message)}<br>${prose(remedy)}` : prose(message)

const diagnosticRow = (diagnostic: Diagnostic): string[] => [whereText(diagnostic), problemText(diagnostic)]

const findingRow = (one: Finding): string[] => [whereText(one), prose(one.message), prose(one.remedy), one.code]

function decisionRow(decision: OpenDecision): string[] {
  return [code(decision.address), prose(`${fateText(decision)} ${decision.reason}`), prose(decisionCure(decision))]
}

export function acceptedRow(item: AcceptedItem): string[] {
  const cells = [`${item.address}${item.deposed ? ' (deposed)' : ''}`, item.path, newValueText(item)]
  return [prose(acceptedMeaning(item)), ...cells.map((cell) => (cell ? code(cell) : '')), prose(groundsText(item))]
}

export const ACCEPTED_HEADINGS = ['What', 'Address', 'Property', 'New', 'Reason']

function unmatchedRow({code: what, address, path, place, message, remedy}: UnmatchedAcceptance): string[] {
  const cells = [address, path, place && `line ${place.line}`]
  return [what, ...cells.map((cell) => (cell ? code(cell) : '')), prose(`${message} ${remedy}`)]
}

function gapRow(gap: Gap): string[] {
  const {subjects} = gap
  const more = subjects.length > 5 ? [`and ${subjects.length - 5} more`] : []
  return [problemText(gap), [...subjects.slice(0, 5).map(code), ...more].join(', ') || 'The whole plan']
}

/** One row for each block, so that the section counts what the opening does. */
function byBlock(entries: readonly ReportEntry[]): ReportEntry[] {
  return [...groupBy(entries, ({address}) => address)].map(([address, own]) => {
    return {address, reason: own.map(({reason}) => reason).join(' ')}
  })
}

/** What needs attention comes first. */
export function sectionsOf(result: VerifyResult, {stayed = [], guards = [], decisions = []}: ReportExtras): Section[] {
  const {resources, findings, diagnostics, notChecked, drift, counts} = result
  const pending = resources.filter(({preexisting}) => preexisting)
  const own = resources.filter(({preexisting, grade}) => !preexisting && grade !== 'clean')
  const worstFirst = own.toSorted((a, b) => GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade))
  const problems = diagnostics.filter(({severity}) => severity !== 'note')
  const driftRows = [
    ...pending.map((resource) => [code(resource.address), whatText(resource)]),
    ...drift.slice(pending.length).map((name) => [code(name), 'It changes.']),
  ]

  return [
    section('Errors and warnings', ['Where', 'What to know or do'], problems, diagnosticRow),
    section('Open decisions', ['Address', 'Problem', 'Cure'], decisions, decisionRow),
    section(wording.FINDINGS_TITLE, ['Where', 'Problem', 'Cure', 'Finding'], findings, findingRow),
    ...gradedSections(result),
    section('Values that this plan writes', WRITE_HEADINGS, writesOf([...worstFirst, ...pending]), (one) =>
      writeRow(one),
    ),
    section('Values behind those problems', WRITE_HEADINGS, writesOf(findings), (one) =>
      writeRow(one, one.write.input ? undefined : 'See its cure above.'),
    ),
    section('Accepted', ACCEPTED_HEADINGS, result.accepted, acceptedRow),
    section(
      'Acceptances that match nothing',
      ['What', 'Address', 'Property', 'Entry', 'Why'],
      result.unmatched,
      unmatchedRow,
    ),
    {
      ...section('Changes that the old code had pending', ['Address', 'What and why'], driftRows, (row) => row),
      lead: '**An apply will make these too.** The old code plans the same, so this drift is not held against the migration.',
    },
    section('Not checked', ['Check, and how to run it', 'For'], notChecked, gapRow),
    {...section('What stays on azurerm', ['Address', 'Why'], stayed, entryRow), routine: true},
    {
      ...section('What the new blocks lack for now', ['Address', 'What azurerm did'], byBlock(guards), entryRow),
      lead: `These lack some of ${UNGUARDED}. \`azshift finish\` adds code for that, which it calls guards. It would show in this plan, so it waits until every state has applied this change.`,
      routine: true,
    },
    {
      ...section('Old and new addresses', ['Old', 'New', 'By'], resources.filter(isHandover), handoverRow),
      lead: `${counts.move} by \`moved\` blocks, ${counts.forget} by \`removed\` blocks and ${counts.import} by \`import\` blocks.`,
      routine: true,
    },
  ]
}

const isHandover = ({previousAddress, imported, action}: GradedResource): boolean =>
  previousAddress !== undefined || imported === true || action === 'forget'

function handoverRow({address, previousAddress, action, newOwner}: GradedResource): string[] {
  if (action === 'forget') {
    return [code(previousAddress ?? address), newOwner ? code(newOwner) : 'Nothing manages it', '`removed` block']
  }
  return previousAddress
    ? [code(previousAddress), code(address), '`moved` block']
    : ['None', code(address), '`import` block']
}
