import type {Diagnostic} from '../model/diagnostic.js'
import type {AcceptedItem, UnmatchedAcceptance} from '../verify/accept/acceptance.js'
import {type Finding, type Gap, type GradedResource, GRADES, isHeldAgainst, type Write} from '../verify/verdict.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {groundsText, newValueText} from './acceptance.js'
import {markdownCode, markdownText} from './markdown.js'
import * as wording from './verdict-wording.js'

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

const RESOURCE_HEADINGS = ['Address', 'Grade', 'Why', 'Cure']

function resourceRow(resource: GradedResource): string[] {
  const why = [`It ${wording.actionText(resource)}.`, ...resource.causes.map(({message}) => message)]
  const cures = !isHeldAgainst(resource) ? [] : resource.causes.flatMap((cause) => wording.cureOf(cause) ?? [])
  return [
    code(resource.address),
    `${resource.grade}${resource.accepted ? ' (accepted)' : ''}`,
    prose(why.join(' ')),
    prose(cures.join(' ')),
  ]
}

function writeRow({address, write}: {address: string; write: Write}): string[] {
  const keep = write.input ? prose(wording.inputText(write.input)) : ''
  return [code(address), code(write.path), code(wording.liveText(write)), code(wording.newText(write)), keep]
}

const WRITE_HEADINGS = ['Address', 'Property', 'Live', 'New', 'To keep it']

function writesOf(holders: readonly {address: string; writes?: readonly Write[]}[]): {address: string; write: Write}[] {
  return holders.flatMap(({address, writes = []}) => writes.map((write) => ({address, write})))
}

const entryRow = ({address, reason}: ReportEntry): string[] => [code(address), prose(reason)]

const diagnosticRow = ({address, message, remedy = ''}: Diagnostic): string[] => [
  address ? code(address) : '',
  prose(message),
  prose(remedy),
]

const findingRow = (finding: Finding): string[] => [finding.code, ...diagnosticRow({...finding, severity: 'error'})]

export function acceptedRow(item: AcceptedItem): string[] {
  const cells = [`${item.address}${item.deposed ? ' (deposed)' : ''}`, item.path, newValueText(item)]
  return [item.code, ...cells.map((cell) => (cell ? code(cell) : '')), prose(groundsText(item))]
}

export const ACCEPTED_HEADINGS = ['What', 'Address', 'Property', 'New', 'Reason']

function unmatchedRow({code: what, address, path, place, message, remedy}: UnmatchedAcceptance): string[] {
  const cells = [address, path, place && `line ${place.line}`]
  return [what, ...cells.map((cell) => (cell ? code(cell) : '')), prose(`${message} ${remedy}`)]
}

function gapRow({message, subjects, remedy = ''}: Gap): string[] {
  const more = subjects.length > 5 ? [`and ${subjects.length - 5} more`] : []
  return [prose(message), [...subjects.slice(0, 5).map(code), ...more].join(', '), prose(remedy)]
}

/** What needs attention comes first. */
export function sectionsOf(result: VerifyResult, {stayed = [], guards = []}: ReportExtras): Section[] {
  const {resources, findings, diagnostics, notChecked, drift} = result
  const pending = resources.filter(({preexisting}) => preexisting)
  const own = resources.filter(({preexisting, grade}) => !preexisting && grade !== 'clean')
  const worstFirst = own.toSorted((a, b) => GRADES.indexOf(b.grade) - GRADES.indexOf(a.grade))
  const problems = diagnostics.filter(({severity}) => severity !== 'note')
  const driftRows = [
    ...pending.map(resourceRow),
    ...drift.slice(pending.length).map((name) => [code(name), '', 'It changes.']),
  ]

  return [
    section('Errors and warnings', ['Where', 'Problem', 'Cure'], problems, diagnosticRow),
    section('Findings', ['Finding', 'Address', 'Problem', 'Cure'], findings, findingRow),
    section('Accepted', ACCEPTED_HEADINGS, result.accepted, acceptedRow),
    section(
      'Acceptances that match nothing',
      ['What', 'Address', 'Property', 'Entry', 'Why'],
      result.unmatched,
      unmatchedRow,
    ),
    section('What is not a plain move', RESOURCE_HEADINGS, worstFirst, resourceRow),
    section('Values that this plan writes', WRITE_HEADINGS, writesOf([...worstFirst, ...pending]), writeRow),
    section('Values behind the findings', WRITE_HEADINGS, writesOf(findings), writeRow),
    {
      ...section('Drift', RESOURCE_HEADINGS.slice(0, 3), driftRows, (row) => row.slice(0, 3)),
      lead: '**An apply will do this too.** The old code plans the same, so it is not held against the migration.',
    },
    section('Not checked', ['Check', 'For', 'To run it'], notChecked, gapRow),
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
