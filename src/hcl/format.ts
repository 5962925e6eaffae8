import {bracketChange, opensSequence, type Token, tokenize} from './tokens.js'

/** A line as up to three columns, each of which lines up with the same column of its neighbours. */
interface Line {
  readonly lead: string
  readonly assignment: string | undefined
  readonly comment: string | undefined
  readonly ending: string
}

const OPERATORS = new Set([
  '=',
  ':',
  ',',
  '?',
  '+',
  '*',
  '/',
  '%',
  '-',
  '==',
  '!=',
  '>',
  '>=',
  '<',
  '<=',
  '&&',
  '||',
  '!',
])

/** Lays text out as `terraform fmt` does: indentation, spacing and alignment. Line breaks stay where they are. */
export function formatHcl(text: string): string {
  const indents: number[] = []
  const lines = splitLines(tokenize(text)).map((tokens) => layOut(tokens, indents))
  const assigned = align(
    lines.map((line) => line.lead),
    lines.map((line) => line.assignment),
  )
  const commented = align(
    assigned,
    lines.map((line) => line.comment),
  )
  return lines.map((line, at) => `${commented[at]}${line.ending}`).join('')
}

function splitLines(tokens: readonly Token[]): Token[][] {
  let line: Token[] = []
  const lines = [line]
  for (const token of tokens) {
    line.push(token)
    if (token.kind === 'newline') lines.push((line = []))
  }
  return lines
}

function layOut(tokens: Token[], indents: number[]): Line {
  const ending = tokens.at(-1)?.kind === 'newline' ? (tokens.pop()?.text ?? '') : ''
  const last = tokens.at(-1)
  const trailing = last?.kind === 'comment' && tokens.length > 1 && !last.text.startsWith('/*')
  const comment = trailing ? tokens.pop()?.text : undefined
  // A value that opens a bracket for later lines takes no part in alignment.
  const equals = tokens.findIndex((token, at) => at > 0 && token.kind === 'symbol' && token.text === '=')
  const aligned = equals > 0 && netBrackets(tokens.slice(equals)) === 0
  // Terraform does not count the brackets that a heredoc's own sequences leave open at the end of a line.
  const heredoc = aligned ? -1 : tokens.findIndex(({kind, text}) => kind === 'quote' && text.startsWith('<<'))
  const indent = indentFor(netBrackets(heredoc < 0 ? tokens : tokens.slice(0, heredoc)), indents)
  return {
    lead: tokens.length === 0 ? '' : indent + spaced(aligned ? tokens.slice(0, equals) : tokens),
    assignment: aligned ? spaced(tokens.slice(equals)) : undefined,
    comment,
    ending,
  }
}

function netBrackets(tokens: readonly Token[]): number {
  return tokens.reduce((net, token) => net + bracketChange(token), 0)
}

/** A line indents what follows by one level, however many brackets it opens. */
function indentFor(net: number, indents: number[]): string {
  for (let closing = -net; closing > 0 && indents.length > 0;) {
    const open = indents.pop() ?? 0
    if (open > closing) indents.push(open - closing)
    closing -= open
  }
  const indent = '  '.repeat(indents.length)
  if (net > 0) indents.push(net)
  return indent
}

function spaced(tokens: readonly Token[]): string {
  let text = ''
  let before: Token | undefined
  tokens.forEach((token, at) => {
    const next = tokens[at + 1]
    text += token.text
    if (next && !token.opensText) {
      const closesSequence = next.opensText && next.kind === 'symbol'
      if (closesSequence ? symbolOf(token) === '}' : spaceBetween(before, token, next)) text += ' '
    }
    before = token
  })
  return text
}

const symbolOf = (token: Token | undefined): string => (token?.kind === 'symbol' ? token.text : '')

function spaceBetween(before: Token | undefined, token: Token, next: Token): boolean {
  const own = symbolOf(token)
  const following = symbolOf(next)
  if (token.kind === 'word' && following === '(') return false
  if (own === '.' || own === '::' || following === '.' || following === '::') return false
  if (following === ',' || following === '...') return false
  if (own === ',') return true
  if (token.text === 'in' && before?.kind === 'word') return true
  if (following === '[' && (token.kind === 'word' || token.kind === 'number' || bracketChange(token) < 0)) return false
  if (own === '!') return false
  if (own === '-') return before !== undefined && !OPERATORS.has(symbolOf(before)) && !/^[([{]$/.test(symbolOf(before))
  if (own === '{' || following === '}') return !(own === '{' && following === '}')
  if (opensSequence(own) && following === '{') return true
  return bracketChange(token) <= 0 && bracketChange(next) >= 0
}

/** Made when it is first needed, as that loads ICU's rules. */
let graphemes: Intl.Segmenter | undefined

function widthOf(text: string): number {
  return /^[ -~\n]*$/.test(text) ? text.length : [...(graphemes ??= new Intl.Segmenter()).segment(text)].length
}

/** Joins each head to its tail, so that tails on consecutive lines start in one column. */
function align(heads: readonly string[], tails: readonly (string | undefined)[]): string[] {
  const joined = [...heads]
  for (let first = 0; first < heads.length; first++) {
    if (tails[first] === undefined) continue
    let end = first
    while (tails[end] !== undefined) end++
    const widths = heads.slice(first, end).map(widthOf)
    const widest = widths.reduce((a, b) => Math.max(a, b), 0)
    widths.forEach((width, at) => (joined[first + at] += ' '.repeat(widest - width + 1) + tails[first + at]))
    first = end
  }
  return joined
}
