import {DIAGNOSTIC_CODES} from '../model/diagnostic-codes.js'
import {HIDDEN} from '../plan/secrets.js'
import {ACCEPT_FILE, type AcceptedItem, type ReviewItem, type UnmatchedAcceptance} from '../verify/accept/acceptance.js'
import {entriesText} from '../verify/accept/print.js'
import {placeText} from './diagnostics.js'
import {markdownFence} from './markdown.js'
import {counted, indented, type Paint, printable, wrapped} from './terminal.js'
import {clipped, GRADE_MEANINGS, valueText} from './verdict-wording.js'

const MOST_ENTRIES = 50

/** What a failing verdict offers to paste. */
export interface AcceptanceOffer {
  readonly toAccept: readonly ReviewItem[]
  readonly hasAcceptFile: boolean
}

export function newValueText({new: value}: ReviewItem): string {
  if (value === undefined) return ''
  return value === null ? '(dropped)' : clipped(valueText(value), 600)
}

/** No entry may hold a secret, so none can tell one secret from another. */
export function groundsText({by, reason, new: value}: AcceptedItem): string {
  const isBlind = by === 'entry' && JSON.stringify(value ?? null).includes(HIDDEN)
  return isBlind ? `${reason} (The hidden value is not compared.)` : reason
}

const MEANINGS: Readonly<Record<string, string>> = {
  ...DIAGNOSTIC_CODES.Findings,
  ...Object.fromEntries(Object.entries(GRADE_MEANINGS).map(([grade, meaning]) => [grade, `The plan ${meaning}.`])),
}

/** What was accepted, and then the code that an entry names it by. */
export const acceptedMeaning = ({code}: ReviewItem): string => `${MEANINGS[code]} (${code})`

export function acceptedText(item: AcceptedItem): string {
  const {address, deposed, path} = item
  const write = [path, newValueText(item)].filter(Boolean).join(' -> ')
  const details = [wrapped(acceptedMeaning(item), 76), write, wrapped(`Reason: ${groundsText(item)}`, 76)]
    .filter(Boolean)
    .join('\n')
  return `${address}${deposed ? ' (deposed)' : ''}\n${indented(details)}`
}

export function unmatchedText({code, address, path, place, message, remedy}: UnmatchedAcceptance): string {
  const details = [path, place && `at ${placeText(place)}`, wrapped(`${message} ${remedy}`, 76)]
  return `${address ? `${code}: ${address}` : `--accept ${code}`}\n${indented(details.filter(Boolean).join('\n'))}`
}

function leadOf({hasAcceptFile}: AcceptanceOffer, file: string): string {
  return `To accept what you have reviewed, ${hasAcceptFile ? 'add its entry to' : 'put this in'} ${file}`
}

function restOf({toAccept}: AcceptanceOffer, shown: number): string {
  const rest = toAccept.length - shown
  return rest > 0 ? `${counted(rest, 'more entry is', 'more entries are')} in --json, under toAccept.` : ''
}

/** The entries start at the margin, so that they can be pasted as they are. */
export function offerText(offer: AcceptanceOffer, paint: Paint, file = ACCEPT_FILE): string {
  if (offer.toAccept.length === 0) return ''
  const entries = entriesText(offer.toAccept.slice(0, MOST_ENTRIES), !offer.hasAcceptFile)
  const title = paint('bold', paint('cyan', printable(leadOf(offer, file))))
  return [`${title}\n${printable(entries)}`, restOf(offer, MOST_ENTRIES)].filter(Boolean).join('\n\n')
}

/** `file` must be escaped already. */
export function offerMarkdown(offer: AcceptanceOffer, most: number, file = `\`${ACCEPT_FILE}\``): string {
  if (offer.toAccept.length === 0) return ''
  const shown = offer.toAccept.slice(0, Math.min(most, MOST_ENTRIES))
  const fence = shown.length > 0 && markdownFence(entriesText(shown, !offer.hasAcceptFile), 'yaml')
  return [`${leadOf(offer, file)}:`, fence, restOf(offer, shown.length)].filter(Boolean).join('\n\n')
}
