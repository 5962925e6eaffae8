import {isAbsolute, relative} from 'node:path'

import {type Diagnostic, formatPlace, type Place} from '../model/diagnostic.js'
import {indented, type Paint, printable, type Style} from './terminal.js'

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

export function diagnosticText({severity, message, remedy, place, address}: Diagnostic, paint: Paint): string {
  const [style, heading] = HEADINGS[severity]
  const where = [address, place && placeText(place)].filter(Boolean).join(', ')
  const details = [where && `at ${where}`, remedy].filter(Boolean).join('\n')
  return `${paint(style, `${heading}:`)} ${printable(details ? `${message}\n${indented(details)}` : message)}`
}
