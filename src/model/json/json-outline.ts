// What JSON.parse does not tell: where a value ends, how deep it goes, and which integers it would round.

export interface JsonOutline {
  /** The offset just past the value, or of the bracket that went too deep; the text's length if it never closes. */
  readonly end: number
  readonly ending: 'closed' | 'cut-off' | 'too-deep'
  /** The start and end offsets of each integer that a double cannot hold. */
  readonly largeIntegers: readonly (readonly [number, number])[]
}

const QUOTE = 0x22
const BACKSLASH = 0x5c
const MINUS = 0x2d
const ZERO = 0x30
const NINE = 0x39
const OPEN_LIST = 0x5b
const CLOSE_LIST = 0x5d
const OPEN_OBJECT = 0x7b
const CLOSE_OBJECT = 0x7d
const NUMBER_CHARACTERS = /[\d.eE+-]+/y
// Most of a document, passed over in native code. The bound keeps the pattern's own stack small.
const UNEVENTFUL = /(?:[^"[\]{}\d-]+|"[^"\\]*"|\d{1,15}[,\s]){0,256}/y

/** One fast pass over the object or list that opens at `start`. It does not check the syntax. */
export function outlineJson(text: string, start: number, maxDepth: number): JsonOutline {
  const largeIntegers: [number, number][] = []
  let depth = 0
  for (let at = start; at < text.length; at++) {
    at = matchEnd(UNEVENTFUL, text, at) ?? at
    const code = text.charCodeAt(at)
    if (code === QUOTE) {
      at = closingQuote(text, at)
    } else if (code === OPEN_OBJECT || code === OPEN_LIST) {
      if (++depth > maxDepth) return {end: at, ending: 'too-deep', largeIntegers}
    } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
      if (--depth === 0) return {end: at + 1, ending: 'closed', largeIntegers}
    } else if (code === MINUS || (code >= ZERO && code <= NINE)) {
      const end = matchEnd(NUMBER_CHARACTERS, text, at) ?? at + 1
      if (end - at > 15 && isLargeInteger(text.slice(at, end))) largeIntegers.push([at, end])
      at = end - 1
    }
  }
  return {end: text.length, ending: 'cut-off', largeIntegers}
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++
    if (backslashes % 2 === 0) return at
  }
  return text.length
}

function isLargeInteger(spelled: string): boolean {
  return /^-?[1-9]\d*$/.test(spelled) && !Number.isSafeInteger(Number(spelled))
}

function matchEnd(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at
  return pattern.test(text) ? pattern.lastIndex : undefined
}
