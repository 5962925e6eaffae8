import type {Span} from './syntax.js'

export type TokenKind = 'comment' | 'heredoc' | 'newline' | 'number' | 'quote' | 'symbol' | 'text' | 'word'

interface Lexeme extends Span {
  readonly kind: TokenKind
  readonly text: string
}

/** The lexical view that layout needs. A heredoc is one token; a quoted template is several. */
export interface Token extends Lexeme {
  /** What follows it is a string's own text, where a space would change the value. */
  readonly opensText: boolean
}

const CODE =
  /[ \t]*(?:(\r?\n)|((?:#|\/\/)[^\r\n]*|\/\*[^]*?\*\/)|(<<-?([\p{L}_][\p{L}\p{N}_-]*)\r?\n(?:[^\n]*\n)*?[ \t]*\4(?=[ \t]*(?:\r?\n|$)))|(\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)|([\p{ID_Start}_][\p{ID_Continue}-]*)|(")|(\.\.\.|[=!<>]=|=>|&&|\|\||::|~\}|[^]))/uy
const QUOTED = /(")|([$%]\{~?)|(?:\\.|\$\$\{|%%\{|(?![$%]\{)[^"])+/sy

export function tokenize(source: string): Token[] {
  const tokens: Token[] = []
  const nesting: ('brace' | 'quote' | 'sequence')[] = []
  for (let at = 0; at < source.length;) {
    const token = nesting.at(-1) === 'quote' ? quotedToken(source, at) : codeToken(source, at)
    if (!token) break
    if (token.kind === 'quote' && nesting.at(-1) === 'quote') {
      nesting.pop()
    } else if (token.kind === 'quote') {
      nesting.push('quote')
    } else if (token.kind === 'symbol' && token.text.includes('{')) {
      nesting.push(token.text === '{' ? 'brace' : 'sequence')
    } else if (token.kind === 'symbol' && token.text.endsWith('}')) {
      nesting.pop()
    }
    tokens.push(Object.assign(token, {opensText: nesting.at(-1) === 'quote'}))
    at = token.end
  }
  return tokens
}

function codeToken(source: string, at: number): Lexeme | undefined {
  CODE.lastIndex = at
  const match = CODE.exec(source)
  if (!match) return undefined
  const [, newline, comment, heredoc, , number, word, quote, symbol = ''] = match
  const token = (kind: TokenKind, text: string): Lexeme => {
    return {kind, text, start: CODE.lastIndex - text.length, end: CODE.lastIndex}
  }
  if (newline) return token('newline', newline)
  if (comment) return token('comment', comment)
  if (heredoc) return token('heredoc', heredoc)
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
