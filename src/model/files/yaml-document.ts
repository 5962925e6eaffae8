import {type Document, type ErrorCode, isNode, LineCounter, parseDocument, visit} from 'yaml'
import {z} from 'zod'

import {AzshiftError, type Place} from '../diagnostic.js'
import type {DiagnosticCode} from '../diagnostic-codes.js'

/** What a versioned YAML file should be, for the messages about it. */
export interface YamlKind {
  /** Such as `config`. */
  readonly noun: string
  /** The newest that this azshift reads. */
  readonly version: number
  readonly codes: {readonly invalid: DiagnosticCode; readonly version: DiagnosticCode}
  /** Where its keys are explained. */
  readonly remedy: string
}

const SYNTAX_CURES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Keep one of the two. Each item of a list starts with "- ".',
  MULTIPLE_DOCS: 'Take out the second --- line.',
}

/** What copying from a web page or another format leaves, and the parser has no word for. */
const STRAYS: readonly (readonly [RegExp, string])[] = [
  [/^```/m, 'Take out the ``` lines.'],
  [/^[ -]*(\w+:)?\u00A0/m, 'Replace each no-break space with a plain one.'],
  [/^\s*\/\//m, 'Start a comment with #, and not with //.'],
]

const SYNTAX_CURE = 'Correct its YAML or JSON. Text that holds ": " or starts with a sign goes in single quotes.'

/** A YAML or JSON file whose every fault is told with its line. Importing this is slow, so do it late. */
export class YamlDocument {
  readonly document: Document
  readonly #lines = new LineCounter()

  /** Throws for text that is not YAML, or is of a later version. */
  constructor(
    text: string,
    private readonly file: string,
    private readonly kind: YamlKind,
  ) {
    // The parser takes a lone carriage return for text.
    this.document = parseDocument(text.replaceAll(/\r(?!\n)/g, '\n'), {lineCounter: this.#lines, prettyErrors: false})
    const [fault] = this.document.errors
    if (fault) {
      const message = fault.code === 'MULTIPLE_DOCS' ? 'This file holds two YAML documents.' : `${fault.message}.`
      const [, strayCure] = STRAYS.find(([pattern]) => pattern.test(text)) ?? []
      this.#refuse(message, strayCure ?? SYNTAX_CURES[fault.code] ?? SYNTAX_CURE, fault.pos[0])
    }
    visit(this.document, {
      Alias: (_key, alias) => {
        if (alias.resolve(this.document)) return
        this.#refuse('YAML takes text that starts with * for an alias.', 'Put it in single quotes.', alias.range?.[0])
      },
    })
    const version: unknown = this.document.get('version')
    if (typeof version === 'number' && version > kind.version) {
      const message = `This ${kind.noun} is of version ${version}, and this azshift reads version ${kind.version}.`
      const place = this.placeOf(['version'])
      throw new AzshiftError({code: kind.codes.version, message, remedy: 'Upgrade azshift.', place})
    }
  }

  /** Throws with every part that does not fit. */
  read<Value>(schema: z.ZodType<Value>): Value {
    const parsed = schema.safeParse(this.document.toJS({maxAliasCount: 10_000}))
    if (parsed.success) return parsed.data
    const {noun, codes, remedy} = this.kind
    throw new AzshiftError(
      parsed.error.issues.flatMap(innermost).map(({path, message, keys = []}) => ({
        code: codes.invalid,
        message: `${z.core.toDotPath(path) || `The ${noun}`}: ${message}.`,
        remedy,
        place: this.placeOf([...path, ...keys]),
      })),
    )
  }

  /** Of the value at a path, or of the nearest one around it. */
  placeOf(path: readonly PropertyKey[]): Place {
    const node = this.document.getIn(path, true)
    if (isNode(node)) return this.#placeAt(node.range?.[0])
    return path.length > 0 ? this.placeOf(path.slice(0, -1)) : this.#placeAt(0)
  }

  #placeAt(offset = 0): Place {
    const {line, col: column} = this.#lines.linePos(offset)
    return {file: this.file, line, column}
  }

  #refuse(message: string, remedy: string, offset: number | undefined): never {
    throw new AzshiftError({code: this.kind.codes.invalid, message, remedy, place: this.#placeAt(offset)})
  }
}

interface Issue {
  readonly path: readonly PropertyKey[]
  readonly message: string
  readonly keys?: readonly string[]
}

/** Each union in these files is a name or an object, and it is the object's faults that help. */
function innermost(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code === 'unrecognized_keys') return [{...issue, keys: issue.keys.slice(0, 1)}]
  const inner = issue.code === 'invalid_union' ? (issue.errors.at(-1) ?? []).flatMap(innermost) : []
  return inner.length > 0 ? inner.map((each) => ({...each, path: [...issue.path, ...each.path]})) : [issue]
}
