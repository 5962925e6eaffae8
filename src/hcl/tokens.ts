import type {Span} from './syntax.js'

export type TokenKind = 'comment' | 'newline' | 'number' | 'quote' | 'symbol' | 'text' | 'word'

/** The lexical view that layout needs. A heredoc's first and last lines are its quotes. */
export interface Token extends Span {
  readonly kind: TokenKind
  readonly text: string
  /** What follows it is a string's own text, where a space would change the value. */
  readonly opensText: boolean
}

const NEWLINE = /\r?\n/y
const COMMENT = /(?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\//y
const HEREDOC = /<<-?[\p{L}_][\p{L}\p{N}_-]*\r?\n/uy
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y
const WORD = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy
const SYMBOL = /\.\.\.|[=!<>]=|=>|&&|\|\||::|~\}|[^]/uy
const QUOTE = /"/y
const SEQUENCE = /[$%]\{~?/y
const QUOTED_TEXT = /(?:\\.|\$\$\{|%%\{|(?![$%]\{)[^"])+/sy
/** A heredoc's text comes a line at a time, since any line may be the one that ends it. */
const HEREDOC_LINE = /(?:\$\$\{|%%\{|(?![$%]\{)[^\n])+\n?|\n/y
const SOLE_WORD = /[ \t]*(\S+)(?=[ \t]*(?:\r?\n|$))/y

const CODE_WITHIN = '{'

export function tokenize(source: string): Token[] {
  return new Lexer(source).tokens()
}

class Lexer {
  readonly #tokens: Token[] = []
  /** What is open: a brace or a template sequence, or else a string, by the text that ends it. */
  readonly #outer: string[] = []
  #innermost = CODE_WITHIN
  #at = 0

  constructor(private readonly source: string) {}

  tokens(): Token[] {
    while (this.#at < this.source.length) {
      if (this.#innermost === CODE_WITHIN) this.#inCode()
      else if (this.#innermost === '"') this.#inQuotes()
      else this.#inHeredoc()
    }
    return this.#tokens
  }

  #inCode(): boolean {
    const {source} = this
    while ((source[this.#at] === ' ' || source[this.#at] === '\t') && this.#at + 1 < source.length) this.#at++
    const first = source.charAt(this.#at)
    if (first === '"') return this.#take('quote', QUOTE)
    if (first >= '0' && first <= '9') return this.#take('number', NUMBER)
    return (
      ((first === '\n' || first === '\r') && this.#take('newline', NEWLINE)) ||
      ((first === '#' || first === '/') && this.#take('comment', COMMENT)) ||
      (first === '<' && this.#take('quote', HEREDOC)) ||
      (first >= 'A' && this.#take('word', WORD)) ||
      this.#take('symbol', SYMBOL)
    )
  }

  #inQuotes(): boolean {
    return this.#take('quote', QUOTE) || this.#take('text', QUOTED_TEXT) || this.#take('symbol', SEQUENCE)
  }

  #inHeredoc(): boolean {
    SOLE_WORD.lastIndex = this.#at
    const isMarker = this.source[this.#at - 1] === '\n' && SOLE_WORD.exec(this.source)?.[1] === this.#innermost
    return isMarker
      ? this.#take('quote', SOLE_WORD)
      : this.#take('symbol', SEQUENCE) || this.#take('text', HEREDOC_LINE)
  }

  /** False if the pattern does not match here. */
  #take(kind: TokenKind, pattern: RegExp): boolean {
    const start = this.#at
    pattern.lastIndex = start
    if (!pattern.test(this.source)) return false
    this.#at = pattern.lastIndex
    const text = this.source.slice(start, this.#at)
    this.#nest(kind, text)
    this.#tokens.push({kind, text, start, end: this.#at, opensText: this.#innermost !== CODE_WITHIN})
    return true
  }

  #nest(kind: TokenKind, text: string): void {
    if (kind === 'quote' && this.#innermost === CODE_WITHIN) {
      this.#open(text === '"' ? text : text.replace(/^<<-?/, '').trim())
    } else if (kind === 'quote' || (kind === 'symbol' && (text === '}' || text === '~}'))) {
      this.#innermost = this.#outer.pop() ?? CODE_WITHIN
    } else if (kind === 'symbol' && (text === '{' || opensSequence(text))) {
      this.#open(CODE_WITHIN)
    }
  }

  #open(closer: string): void {
    this.#outer.push(this.#innermost)
    this.#innermost = closer
  }
}

/** Of a symbol's text. */
export const opensSequence = (symbol: string): boolean => symbol.length > 1 && symbol[1] === '{'

/** 1 for a token that opens a bracket or a template sequence, -1 for one that closes it. */
export function bracketChange({kind, text}: Token): number {
  if (kind !== 'symbol') return 0
  if (text === '(' || text === '[' || text === '{' || opensSequence(text)) return 1
  return text === ')' || text === ']' || text === '}' || text === '~}' ? -1 : 0
}

export function commentsIn(source: string): string[] {
  if (!/#|\/[/*]/.test(source)) return []
  return tokenize(source)
    .filter(({kind}) => kind === 'comment')
    .map(({text}) => text)
}
