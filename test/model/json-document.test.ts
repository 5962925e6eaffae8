import {expect} from 'chai'
import fc from 'fast-check'

import {AzshiftError} from '../../src/model/diagnostic.js'
import {JSON_LIMITS, parseJsonDocument} from '../../src/model/json/json-document.js'
import {findJsonFault} from '../../src/model/json/json-fault.js'

const KIND = {noun: 'state', remedy: 'Pull it again.'}
const parse = (input: string | Uint8Array) =>
  parseJsonDocument(typeof input === 'string' ? Buffer.from(input) : input, 'in.json', KIND)

function refusalOf(input: string | Uint8Array): AzshiftError {
  try {
    parse(input)
  } catch (error) {
    if (error instanceof AzshiftError) return error
    throw error
  }
  return expect.fail('It was read.')
}

describe('parseJsonDocument', () => {
  const value = {name: 'naïve 東京 😀', brackets: '}]"{\\', list: [1, -2.5e3, null, true, {}]}
  const text = JSON.stringify(value, undefined, 2)
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le')

  const forms = {
    'UTF-8 with a byte order mark': `\uFEFF${text}`,
    'UTF-16, little-endian': utf16(),
    'UTF-16, big-endian': utf16().swap16(),
    'CRLF line ends': text.replaceAll('\n', '\r\n'),
    'log lines above': `[INFO] using {braces}\n\u001B[1m12:00:01 Acquiring state lock...\u001B[0m\n${text}`,
    'log lines in JSON above': `{"time":"12:00","level":"info","msg":"pull"}\r\n${text}`,
    'log lines on both sides': `[command]terraform state pull\n${text}\n::debug::exitcode: 0\n`,
  }
  for (const [name, input] of Object.entries(forms)) {
    it(`reads ${name}`, () => expect(parse(input)).to.deep.equal(value))
  }

  it('keeps the digits of integers that a double would round', () => {
    const spelled = '{"a": 9007199254740993, "b": [-12345678901234567890,9007199254740991 ], "c": "9007199254740993"}'
    expect(parse(spelled)).to.deep.equal({
      a: '9007199254740993',
      b: ['-12345678901234567890', 9007199254740991],
      c: '9007199254740993',
    })
    expect(parse('{"a": 0.12345678901234567890}')).to.deep.equal({a: 0.12345678901234568})
  })

  const faults = {
    'nothing but space': [' \n', 'empty'],
    'plain text': ['Error: MARKER\n', 'not-json'],
    'a cut in a string': ['{\n "a": "MARKER', 'cut-off', 2, 14],
    'a cut in a word': ['{"MARKER": tr', 'cut-off', 1, 14],
    'a bare word': ['log\n{\n  "a": MARKER\n}', 'invalid-json', 3, 8],
    'a trailing comma': ['{"a": "MARKER",\n}', 'invalid-json', 2, 1],
    'a Windows path with single backslashes': ['{"a": "C:\\MARKER"}', 'invalid-json', 1, 7],
    'a merge conflict': ['{\n<<<<<<< MARKER\n"a": 1\n}', 'invalid-json', 2, 1],
    'two documents': ['{"a": "MARKER"}\nnext unit\n{"a": 2}', 'invalid-json', 3, 1],
    'a stray bracket that closes it early': ['{"a": {}}\n  , "b": "MARKER"}', 'invalid-json', 2, 3],
    'a lost beginning': ['"resources": [\n  {"a": "MARKER"}\n]}', 'invalid-json', 3, 1],
    'nesting past the limit': ['['.repeat(1_000_000), 'too-deep', 1, JSON_LIMITS.depth + 1],
  } as const
  for (const [name, [input, code, line, column]] of Object.entries(faults)) {
    it(`refuses ${name}, with the place and none of the text`, () => {
      const {diagnostics, cause, stack} = refusalOf(input)
      expect(diagnostics[0]).to.deep.include({code, place: {file: 'in.json', ...(line && {line, column})}})
      expect(JSON.stringify([diagnostics, stack, String(cause)])).not.to.include('MARKER')
    })
  }

  it('refuses a document past the size limit', () => {
    expect(refusalOf(new Uint8Array(JSON_LIMITS.bytes + 1)).diagnostics[0].code).to.equal('too-large')
  })

  it('reads a long run of strings with no bracket between them', () => {
    expect(parse(JSON.stringify(Array(300_000).fill('a\\"')))).to.have.length(300_000)
  })

  const documents = fc.jsonValue().map((inner) => JSON.stringify({inner}, undefined, 1))

  it('agrees with JSON.parse on sound documents', () => {
    const exact = documents.filter((each) => !/\d{16}/.test(each))
    const agrees = (each: string) => void expect(parse(each)).to.deep.equal(JSON.parse(each))
    fc.assert(fc.property(exact, agrees), {seed: 1, numRuns: 500})
  })

  it('finds a fault exactly where JSON.parse does', () => {
    const damage = fc.constantFrom('', ',', '"', '\\', ':', '[', 'x', '\n', '0', '-')
    const agrees = (each: string, at: number, character: string) => {
      const cut = 1 + (at % (each.length - 2))
      const damaged = each.slice(0, cut) + character + each.slice(cut + 1)
      if (findJsonFault(damaged)) expect(() => JSON.parse(damaged)).to.throw()
      else expect(() => JSON.parse(damaged)).not.to.throw(/Unexpected token|Expected|Bad|Unterminated/)
    }
    fc.assert(fc.property(documents, fc.nat(), damage, agrees), {seed: 2, numRuns: 2000})
  })
})
