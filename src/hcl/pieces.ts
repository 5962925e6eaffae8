import {type GrammarNode, type Parsed, parseWithGrammar} from './grammar.js'
import type {Span} from './syntax.js'

/** The grammar keeps a node for each character of a string, and aborts when those fill its 2 GiB of memory. */
export const MAX_PIECE = 8 * 1024 * 1024

const USUAL_PIECE = 256 * 1024

/** As `parseWithGrammar`, a few top-level blocks at a time. `tooLargeAt` starts a piece that cannot be cut. */
export function parseInPieces(text: string, size = USUAL_PIECE): Parsed | {readonly tooLargeAt: number} {
  if (text.length <= size) return parseWithGrammar(text)
  const roots: GrammarNode[] = []
  const comments: (readonly Span[])[] = []
  for (let start = 0; start < text.length;) {
    const piece = pieceAt(text, start, size)
    if (!('end' in piece)) return piece
    roots.push(piece.root)
    comments.push(piece.comments)
    start = piece.end
  }
  const parts = roots.flatMap(({children}) => children)
  const whole = {start: 0, end: text.length}
  const body = {
    ...whole,
    type: 'body',
    children: parts.flatMap(({type, children}) => (type === 'body' ? children : [])),
  }
  const children = [body, ...parts.filter(({type}) => type !== 'body')]
  return {root: {...whole, type: 'config_file', children}, comments: comments.flat()}
}

type Piece =
  | {readonly root: GrammarNode; readonly comments: readonly Span[]; readonly end: number}
  | {readonly errorAt: number}
  | {readonly tooLargeAt: number}

/** A cut inside a heredoc, a comment or a block leaves a piece that does not parse, and a longer one is tried. */
function pieceAt(text: string, start: number, size: number): Piece {
  let failure: Piece = {tooLargeAt: start}
  for (let end = cutAfter(text, start + size); end - start <= MAX_PIECE; end = cutAfter(text, 2 * end - start)) {
    const parsed = parseWithGrammar(text.slice(start, end), start)
    if ('root' in parsed) return {...parsed, end}
    failure = parsed
    if (end === text.length) break
  }
  return failure
}

/** The end of the next line that holds only a closing brace. */
function cutAfter(text: string, offset: number): number {
  const closing = /\n\}\r?\n/g
  closing.lastIndex = offset
  return closing.test(text) ? closing.lastIndex : text.length
}
