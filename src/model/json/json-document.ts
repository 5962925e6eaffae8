import {createReadStream} from 'node:fs'
import {readFile, stat} from 'node:fs/promises'

import {AzshiftError, type Place} from '../diagnostic.js'
import type {DiagnosticCode} from '../diagnostic-codes.js'
import {decodeText} from '../files/decode-text.js'
import {fileError} from '../files/file-error.js'
import type {Json} from './json.js'
import {findJsonFault} from './json-fault.js'
import {type JsonOutline, outlineJson} from './json-outline.js'

/** The size is just under the longest string that Node can hold. */
export const JSON_LIMITS = {bytes: 500 * 1024 * 1024, depth: 500} as const

/** What a document should be, for the messages about it. */
export interface DocumentKind {
  /** Such as `state`. */
  readonly noun: string
  /** How to come by a sound one. */
  readonly remedy: string
}

/** How messages name a path, where `-` is standard input. */
export function documentName(pathOrDash: string): string {
  return pathOrDash === '-' ? 'standard input' : pathOrDash
}

/** The bytes of a file, a pipe, or standard input for `-`. Reading stops at the size limit. */
export async function readDocument(pathOrDash: string, kind: DocumentKind): Promise<Uint8Array> {
  const name = documentName(pathOrDash)
  try {
    if (pathOrDash === '-') return await readStream(process.stdin, name, kind)
    const stats = await stat(pathOrDash)
    if (stats.size > JSON_LIMITS.bytes) throw tooLarge(name, kind)
    return await (stats.isFile() ? readFile(pathOrDash) : readStream(createReadStream(pathOrDash), name, kind))
  } catch (error) {
    throw fileError(error, `read the ${kind.noun}`, name)
  }
}

async function readStream(stream: AsyncIterable<Buffer>, name: string, kind: DocumentKind): Promise<Uint8Array> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    size += chunk.length
    if (size > JSON_LIMITS.bytes) throw tooLarge(name, kind)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks, size)
}

function tooLarge(file: string, {noun}: DocumentKind): AzshiftError {
  const message = `The ${noun} is over the limit of ${JSON_LIMITS.bytes / 1024 / 1024} MiB.`
  return new AzshiftError({code: 'too-large', message, place: {file}, remedy: 'Check that it is the right file.'})
}

const OPENS_AT_ONCE = /^\s*(?=\[\s*(?:[[\]{"]|$))/
// Wrappers may log in JSON as well, one object a line.
const OPENS_A_LINE = /^[ \t\uFEFF]*(?=\{(?!"@?(?:level|time|timestamp|msg|message)":.*\}\r?$))/m
const LAST_TOKEN = /^(?:"[^\n]*|[\w.+-]*)\s*$/
const MORE_JSON = /^[ \t]*(?=[^ \t\r\n])|^\s*(?=[",\]}])/

/**
 * Reads a JSON object or list as people have it: in UTF-8 or UTF-16, with a byte order mark, between a wrapper's log
 * lines. An integer that a double would round comes back as a string of its digits.
 *
 * No error quotes the text or carries JSON.parse's own error, which does: states and plans hold secrets.
 */
export function parseJsonDocument(bytes: Uint8Array, name: string, kind: DocumentKind): Json {
  if (bytes.length > JSON_LIMITS.bytes) throw tooLarge(name, kind)
  const text = decodeText(bytes)
  const refusal = (code: DiagnosticCode, problem: string, offset?: number): AzshiftError => {
    const place = offset === undefined ? {file: name} : placeAt(text, offset, name)
    return new AzshiftError({code, message: `The ${kind.noun} ${problem}.`, place, remedy: kind.remedy})
  }

  const start = startOfJson(text)
  if (start === undefined) throw /\S/.test(text) ? refusal('not-json', 'is not JSON') : refusal('empty', 'is empty')

  const outline = outlineJson(text, start, JSON_LIMITS.depth)
  if (outline.ending === 'too-deep') {
    throw refusal('too-deep', `nests deeper than the limit of ${JSON_LIMITS.depth} levels`, outline.end)
  }
  const value = outline.ending === 'closed' ? parseExactly(text, start, outline) : undefined
  if (value === undefined) {
    const fault = findJsonFault(text.slice(start, outline.end))
    const offset = start + (fault?.offset ?? 0)
    if (outline.ending === 'cut-off' && LAST_TOKEN.test(text.slice(offset))) {
      throw refusal('cut-off', 'is cut off: it ends before its JSON does', text.trimEnd().length)
    }
    throw refusal('invalid-json', `is not valid JSON: ${fault?.problem ?? 'value expected'}`, offset)
  }

  // Log lines may follow. More JSON means two documents, or one that a stray bracket closed early.
  const rest = text.slice(outline.end)
  const more = matchEnd(MORE_JSON, rest) ?? matchEnd(OPENS_A_LINE, rest)
  if (more !== undefined) throw refusal('invalid-json', 'goes on after the end of its JSON', outline.end + more)
  return value
}

/** The JSON alone of a document that parses, which is all that Terraform takes: no byte order mark, no log lines. */
export function jsonTextIn(bytes: Uint8Array): string {
  const text = decodeText(bytes)
  const start = startOfJson(text) ?? 0
  return text.slice(start, outlineJson(text, start, JSON_LIMITS.depth).end)
}

function startOfJson(text: string): number | undefined {
  return matchEnd(OPENS_AT_ONCE, text) ?? matchEnd(OPENS_A_LINE, text)
}

function matchEnd(pattern: RegExp, text: string): number | undefined {
  const match = pattern.exec(text)
  return match ? match.index + match[0].length : undefined
}

function parseExactly(text: string, start: number, {end, largeIntegers}: JsonOutline): Json | undefined {
  let exact = ''
  let from = start
  for (const [first, past] of largeIntegers) {
    exact += `${text.slice(from, first)}"${text.slice(first, past)}"`
    from = past
  }
  try {
    return JSON.parse(exact + text.slice(from, end)) as Json
  } catch {
    return undefined
  }
}

function placeAt(text: string, offset: number, file: string): Place {
  let line = 1
  let lineStart = 0
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) {
    line++
    lineStart = at + 1
  }
  return {file, line, column: offset - lineStart + 1}
}
