import type {Span} from './syntax.js'

export type TokenKind = 'comment' | 'newline' | 'number' | 'quote' | 'symbol' | 'text' | 'word'

interface Lexeme extends Span {
  readonly kind: TokenKind
  readonly text: string
}

/** The lexical view that layout needs. A heredoc's first and last lines are its quotes. */
export interface Token extends Lexeme {
  /** What follows it is a string's own text, where a space would change the value. */
  readonly opensText: boolean
}

const CODE =
  /[ \t]*(?:(\r?\n)|((?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\/)|(<<-?[\p{L}_][\p{L}\p{N}_-]*\r?\n)|(\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)|([\p{ID_Start}_][\p{ID_Continue}-]*)|(")|(\.\.\.|[=!<>]=|=>|&&|\|\||::|~\}|[^]))/uy
const QUOTED = /(")|([$%]\{~?)|(?:\\.|\$\$\{|%%\{|(?![$%]\{)[^"])+/sy
/** A heredoc's text comes a line at a time, since any line may be the one that ends it. */
const HEREDOC_LINE = /([$%]\{~?)|(?:\$\$\{|%%\{|(?![$%]\{)[^\n])+\n?|\n/y
const SOLE_WORD = /[ \t]*(\S+)(?=[ \t]*(?:\r?\n|$))/y

const CODE_WITHIN = '{'

export function tokenize(source: string): Token[] {
  const tokens: Token[] = []
  // What is open: a brace or a template sequence, or else a string, by the text that ends it.
  const nesting: string[] = []
  const closer = (): string | undefined => (nesting.at(-1) === CODE_WITHIN ? undefined : nesting.at(-1))
  for (let at = 0; at < source.length;) {
    const token = tokenAt(source, at, closer())
    if (!token) break
    if (token.kind === 'quote' && closer()) {
      nesting.pop()
    } else if (token.kind === 'quote') {
      nesting.push(token.text.replace(/^<<-?/, '').trim())
    } else if (token.kind === 'symbol' && token.text.includes('{')) {
      nesting.push(CODE_WITHIN)
    } else if (token.kind === 'symbol' && token.text.endsWith('}')) {
      nesting.pop()
    }
    tokens.push(Object.assign(token, {opensText: closer() !== undefined}))
    at = token.end
  }
  return tokens
}

function tokenAt(source: string, at: number, closer: string | undefined): Lexeme | undefined {
  if (closer === undefined) return codeToken(source, at)
  return closer === '"' ? quotedToken(source, at) : heredocToken(source, at, closer)
}

function codeToken(source: string, at: number): Lexeme | undefined {
  CODE.lastIndex = at
  const match = CODE.exec(source)
  if (!match) return undefined
  const [, newline, comment, heredoc, number, word, quote, symbol = ''] = match
  const token = (kind: TokenKind, text: string): Lexeme => {
    return {kind, text, start: CODE.lastIndex - text.length, end: CODE.lastIndex}
  }
  if (newline) return token('newline', newline)
  if (comment) return token('comment', comment)
  if (heredoc) return token('quote', heredoc)
  if (number) return token('number', number)
  if (word) return token('word', word)
  return quote ? token('quote', quote) : token('symbol', symbol)
}

function quotedToken(source: string, at: number): Lexeme | undefined {
  QUOTED.lastIndex = at
  const match = QUOTED.exec(source)
  if (!match) return undefined
  const [text, quote, opening] = match
  const lexeme = {text, start: at, end: at + text.length}
  if (quote) return {kind: 'quote', ...lexeme}
  return {kind: opening ? 'symbol' : 'text', ...lexeme}
}

function heredocToken(source: string, at: number, marker: string): Lexeme | undefined {
  SOLE_WORD.lastIndex = at
  const [line = '', word] = (source[at - 1] === '\n' && SOLE_WORD.exec(source)) || []
  if (word === marker) return {kind: 'quote', text: line, start: at, end: at + line.length}
  HEREDOC_LINE.lastIndex = at
  const [text, opening] = HEREDOC_LINE.exec(source) ?? []
  return text === undefined ? undefined : {kind: opening ? 'symbol' : 'text', text, start: at, end: at + text.length}
}

/** 1 for a token that opens a bracket or a template sequence, -1 for one that closes it. */
export function bracketChange({kind, text}: Token): number {
  if (kind !== 'symbol') return 0
  if (/[([{]/.test(text)) return 1
  return /[)\]}]/.test(text) ? -1 : 0
}

export function commentsIn(source: string): string[] {
  if (!/[#/]/.test(source)) return []
  return tokenize(source).flatMap((token) => (token.kind === 'comment' ? [token.text] : []))
}
