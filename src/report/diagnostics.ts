import {isAbsolute, relative} from 'node:path'

import {groupBy} from '../model/collections/multimap.js'
import {type Diagnostic, formatPlace, type Place} from '../model/diagnostic.js'
import {counted, indented, type Paint, printable, type Style, wrapped} from './terminal.js'

const HEADINGS: Record<Diagnostic['severity'], [Style, string]> = {
  error: ['red', 'Error'],
  warning: ['yellow', 'Warning'],
  note: ['cyan', 'Note'],
}

/** A path as the user would type it from where they stand. */
export function shortPath(path: string): string {
  const near = isAbsolute(path) ? relative(process.cwd(), path) || '.' : path
  return near.length <= path.length ? near : path
}

export function placeText(place: Place): string {
  return formatPlace({...place, file: shortPath(place.file)})
}

/** What people copy, and so must stay on one line. */
const UNBROKEN = new RegExp(
  [
    /`[^`\n]+`/,
    /(?<!\S)"[^"\n]{1,60}"/,
    /\baz login\b/,
    /\b(azshift|terraform|tofu) [a-z-]+( -[\w=-]+| [A-Z]{3,}\b)*/,
    /--[a-z-]+ [A-Z]{3,}\b/,
    // A path with spaces in it, which shows as a slash on both sides of them.
    /(?<!\S)[^\s/\\]*[/\\]\S*(( [^\s/\\]+){0,2} [^\s/\\]+[/\\]\S*)+/,
  ]
    .map(({source}) => source)
    .join('|'),
  'g',
)

function prose(text: string, width: number): string {
  // Printable text has no NUL, so one can stand for a space that is no place to break.
  const tied = printable(text).replaceAll(UNBROKEN, (whole) => whole.replaceAll(' ', '\0'))
  return wrapped(tied, width).replaceAll('\0', ' ')
}

/** Prose is wrapped to `width`. A place is not, so that an editor can follow it. */
export function diagnosticText(diagnostic: Diagnostic, paint: Paint, width = 80): string {
  const {severity, message, remedy, place, address} = diagnostic
  const [style, heading] = HEADINGS[severity]
  const [first = '', ...rest] = prose(`${heading}: ${message}`, width - 2).split('\n')
  const where = [address, place && placeText(place)].filter(Boolean).join(', ')
  const details = [...rest, where && printable(`at ${where}`), remedy && prose(remedy, width - 2)]
  const opening = paint(style, `${heading}:`) + first.slice(heading.length + 1)
  return [opening, ...details.flatMap((line) => (line ? indented(line) : []))].join('\n')
}

/** One text for each distinct message, with its first place and a count of the others. `--json` has them all. */
export function diagnosticTexts(diagnostics: readonly Diagnostic[], paint: Paint): string[] {
  const groups = groupBy(diagnostics, ({severity, message, remedy}) => JSON.stringify([severity, message, remedy]))
  return [...groups.values()].flatMap(([first, ...others]) => {
    const elsewhere =
      others.length > 0 ? `\n${indented(`The same holds at ${counted(others.length, 'more place')}.`)}` : ''
    return first ? [diagnosticText(first, paint) + elsewhere] : []
  })
}
