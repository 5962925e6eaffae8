import {formatAddress, parseTypedAddress} from '../../model/address.js'
import {AzshiftError, type Place, type Problem} from '../../model/diagnostic.js'
import {isJsonObject} from '../../model/json/json.js'
import {parseJsonDocument} from '../../model/json/json-document.js'

export const MAP_VERSION = 1

/** For an instance that the code no longer has: declare it in the root, stop managing it, or let it be destroyed. */
export const CHOICES = ['keep', 'forget', 'destroy'] as const

export type Choice = (typeof CHOICES)[number]

export interface MapEntry {
  /** An instance in the state. With no key, every instance of the resource, each under its own key. */
  readonly from: string
  /** An address in the code, or a choice. */
  readonly to: Choice | (string & {})
  readonly place?: Place
}

/** A person's answers: what `--map` reads, and the wizard saves. */
export interface PairMap {
  readonly entries: readonly MapEntry[]
}

export const isChoice = (word: string): word is Choice => CHOICES.some((choice) => choice === word)

const FORM = `Write each line as OLD -> NEW, where NEW is an address or one of ${CHOICES.join(', ')}.`
// Quoted keys come first, so that a comment sign or an arrow inside one is not taken for the real thing.
const TOKEN =
  /(?:"(?:[^"\\]|\\.)*"|'[^']*'|(?!#|\/\/|->|=|→|[\s,;:])[^"'[]|\[\s*)+(?:\s+\])?|(?:#|\/\/).*|->|=>?|→|[\s,;:]+|./gu
const FILLER = /^(?:#|\/\/|->$|=>?$|→$|[\s,;:]+$)/

/** Reads the lines that `printPairMap` writes, as people write them by hand, or one flat JSON object. */
export function parsePairMap(text: string, file: string): PairMap {
  const problems: Problem[] = []
  const entries: MapEntry[] = []
  for (const {words, place} of /^\s*\{/.test(text) ? jsonRows(text, file) : textRows(text, file)) {
    const [from = '', to = ''] = words
    if (from.toLowerCase() === 'version') {
      checkVersion(to, place)
    } else if (words.length !== 2) {
      problems.push({code: 'map-invalid', message: 'This is not a pair.', remedy: FORM, place})
    } else {
      const entry = {from: addressIn(from), to: isChoice(to.toLowerCase()) ? to.toLowerCase() : addressIn(to), place}
      if (entry.from !== undefined && entry.to !== undefined) {
        entries.push({...entry, from: entry.from, to: entry.to})
      } else {
        const message = `${entry.from === undefined ? from : to} is not the address of a resource.`
        problems.push({code: 'map-invalid', message, remedy: FORM, place})
      }
    }
  }
  if (problems.length > 0) throw new AzshiftError(problems)
  return {entries}
}

export function printPairMap({entries}: PairMap): string {
  const lines = entries.map(({from, to}) => `${from} -> ${to}`).sort()
  return [
    `# Answers for azshift --map: OLD -> NEW, or OLD -> ${CHOICES.join(' | ')}`,
    `version ${MAP_VERSION}`,
    '',
    ...lines,
    '',
  ].join('\n')
}

interface Row {
  readonly words: readonly string[]
  readonly place: Place
}

function textRows(text: string, file: string): Row[] {
  return text.split(/\r\n|\r|\n/).flatMap((line, at) => {
    const words = (line.match(TOKEN) ?? []).filter((token) => !FILLER.test(token))
    return words.length > 0 ? [{words, place: {file, line: at + 1}}] : []
  })
}

function jsonRows(text: string, file: string): Row[] {
  const json = parseJsonDocument(Buffer.from(text), file, {noun: 'map', remedy: FORM})
  return Object.entries(isJsonObject(json) ? json : {}).map(([from, to]) => ({
    words: typeof to === 'object' ? [from] : [from, String(to)],
    place: {file},
  }))
}

function addressIn(word: string): string | undefined {
  const address = parseTypedAddress(word)
  return address && formatAddress(address)
}

function checkVersion(version: string, place: Place): void {
  if (Number(version) === MAP_VERSION) return
  const message = `This map is of version ${version || 'none'}, and this azshift reads version ${MAP_VERSION}.`
  throw new AzshiftError({code: 'map-version', message, remedy: 'Upgrade azshift, or correct the line.', place})
}
