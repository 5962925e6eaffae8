import {groupBy} from '../model/collections/multimap.js'
import {isComplete} from '../verify/verdict.js'
import {
  type Finding,
  type Gap,
  type Grade,
  type GradedResource,
  GRADES,
  isHeldAgainst,
  type Write,
} from '../verify/verdict.js'
import type {VerifyResult} from '../workflows/verify/verify.js'
import {acceptedText, offerText, unmatchedText} from './acceptance.js'
import {diagnosticText} from './diagnostics.js'
import {type BlockCounts, talliesOf, tallyText} from './tally.js'
import {indented, type Paint, printable, type Style, wrapped} from './terminal.js'
import * as wording from './verdict-wording.js'

const MOST_ENTRIES = 50
const MOST_WRITES = 20
const MOST_ADDRESSES = 10
const MOST_VALUE = 600

const STYLES: Record<Grade, Style> = {
  clean: 'green',
  'state-only': 'green',
  rewrite: 'yellow',
  change: 'red',
  destructive: 'red',
}

/** The worst comes first and the verdict last, where a terminal leaves the eye. */
export function verifyText(result: VerifyResult, paint: Paint, blocks?: BlockCounts): string {
  return [
    detailsText(result, paint),
    offerText(result, paint),
    countsText(result, paint, blocks),
    headlineText(result, paint),
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** All that lies behind the verdict. Empty for a plan that only moves. */
export function detailsText(result: VerifyResult, paint: Paint): string {
  const {resources, findings, accepted, unmatched, notChecked, diagnostics} = result
  const section = (style: Style, title: string, entries: readonly string[]): string =>
    entries.length > 0 ? `${paint('bold', paint(style, title))}\n${printable(indented(entries.join('\n\n')))}` : ''
  const graded = GRADES.slice(1)
    .toReversed()
    .map((grade) => {
      const having = resources.filter((each) => each.grade === grade && isHeldAgainst(each))
      const entries =
        grade === 'rewrite' || grade === 'state-only' ? byCause(having) : some(having, MOST_ENTRIES, resourceText)
      return section(STYLES[grade], `The plan ${wording.gradeText(grade)}`, entries)
    })
  return [
    ...some(diagnostics, MOST_ADDRESSES, (each) => diagnosticText(each, paint)),
    ...graded,
    section('red', `${wording.FINDINGS_TITLE} (findings)`, some(findings, MOST_ENTRIES, findingText)),
    section('yellow', 'Accepted', some(accepted, MOST_ENTRIES, acceptedText)),
    section('yellow', 'Acceptances that match nothing', unmatched.map(unmatchedText)),
    section('yellow', 'The old code plans this too, and an apply will do it (drift)', driftEntries(result)),
    section('cyan', "Inputs that keep today's infrastructure (merge with those that are set)", inputEntries(result)),
    section('yellow', 'Not checked', notChecked.map(gapText)),
  ]
    .filter(Boolean)
    .join('\n\n')
}

function some<Item>(items: readonly Item[], most: number, text: (item: Item) => string): string[] {
  const shown = items.slice(0, most).map(text)
  return items.length > most ? [...shown, `... and ${items.length - most} more; --json lists them all.`] : shown
}

const prose = (text: string): string => wrapped(text, 76)

function writeText(write: Write): string {
  const [live, sent] = [wording.liveText(write), wording.newText(write)].map((each) =>
    wording.clipped(each, MOST_VALUE),
  )
  const path = `${write.path}${write.preexisting ? ' (drift)' : ''}${write.accepted ? ' (accepted)' : ''}`
  const oneLine = `${path}: ${live} -> ${sent}`
  const change = oneLine.length <= 76 ? oneLine : `${path}\n  live: ${live}\n  new:  ${sent}`
  return write.input ? `${change}\n  To keep it, ${wording.inputText(write.input)}` : change
}

function resourceText(resource: GradedResource): string {
  const {address, previousAddress, writes, causes} = resource
  const details = [
    previousAddress && `moved from ${previousAddress}`,
    ...some(writes, MOST_WRITES, writeText),
    ...causes.flatMap((cause) => {
      const cure = wording.cureOf(cause)
      return [prose(cause.message), cure && (cause.input ? `Cure: ${cure}` : prose(`Cure: ${cure}`))]
    }),
  ]
  return `${address} ${wording.actionText(resource)}\n${indented(details.filter(Boolean).join('\n'))}`
}

function byCause(resources: readonly GradedResource[]): string[] {
  const groups = groupBy(resources, ({causes}) => causes.map(({message}) => message).join(' '))
  return [...groups].map(([reason, group]) => {
    const addresses = some(group, MOST_ENTRIES, ({address}) => address)
    const cures = (group[0]?.causes ?? []).flatMap(({remedy}) => (remedy ? prose(`Cure: ${remedy}`) : []))
    return [prose(reason), indented(addresses.join('\n')), ...cures].join('\n')
  })
}

function findingText({code, address, message, remedy, writes = []}: Finding): string {
  const isTraced = writes.length > 0 && writes.every(({input}) => input)
  const details = [
    prose(`${message} (finding: ${code})`),
    ...some(writes, MOST_WRITES, writeText),
    ...(isTraced ? [] : [prose(`Cure: ${remedy}`)]),
  ]
  return `${address || 'The whole plan'}\n${indented(details.join('\n'))}`
}

function driftEntries({resources, drift}: VerifyResult): string[] {
  const pending = resources.filter(({preexisting}) => preexisting)
  const outputs = drift.slice(pending.length)
  return [
    ...some(pending, MOST_ENTRIES, (resource) => resourceText({...resource, causes: []}).trimEnd()),
    ...some(outputs, MOST_ENTRIES, (address) => `${address} changes`),
  ]
}

function inputEntries(result: VerifyResult): string[] {
  const entries = some(
    [...wording.inputsByModule(result)],
    MOST_ENTRIES,
    ([module, lines]) => `${module}\n${indented(lines.join('\n'))}`,
  )
  return entries.length > 0 ? [...entries, prose(wording.FIX_INPUTS)] : []
}

function gapText({message, remedy, subjects}: Gap): string {
  const listed = indented(some(subjects, MOST_ADDRESSES, String).join('\n'))
  return [prose(message), listed, remedy && prose(remedy)].filter(Boolean).join('\n')
}

export function countsText(result: VerifyResult, paint: Paint, blocks?: BlockCounts): string {
  return [
    ...talliesOf(result, blocks).map((tally) => tallyText(tally, paint)),
    ...(isComplete(result) ? [`Plan: ${wording.planLine(result.counts)}.`] : []),
    printable(wrapped(`Checked with ${wording.proofLine(result.proof)}.`, 80)),
  ].join('\n')
}

export function headlineText(result: VerifyResult, paint: Paint): string {
  const {grade, passed} = result
  const caveats = [result.notChecked, result.drift, result.accepted].flat()
  const isSpotless = grade !== null && STYLES[grade] === 'green' && caveats.length === 0
  const passing = isSpotless ? 'green' : 'yellow'
  const style = passed ? passing : 'red'
  return paint('bold', paint(style, wrapped(wording.headline(result), 80)))
}
