import {AzshiftError, type Place} from '../model/diagnostic.js'
import type {GrammarNode} from './grammar.js'
import type {Comments, Span} from './syntax.js'

interface Text {
  readonly path: string
  readonly text: string
}

const lineStarts = new WeakMap<Text, number[]>()

/** The number of offsets in a sorted list that are at most `limit`. */
function countUpTo(offsets: readonly number[], limit: number): number {
  let low = 0
  let high = offsets.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((offsets[middle] ?? 0) <= limit) low = middle + 1
    else high = middle
  }
  return low
}

export function placeIn(file: Text, offset: number): Place {
  const starts = lineStarts.get(file) ?? [0, ...Array.from(file.text.matchAll(/\n/g), (match) => match.index + 1)]
  lineStarts.set(file, starts)
  const line = countUpTo(starts, offset)
  return {file: file.path, line, column: offset - (starts[line - 1] ?? 0) + 1}
}

/** The text under a grammar tree, and the comments that the tree leaves out. */
export class SourceText implements Text {
  readonly #commentStarts: readonly number[]

  constructor(
    readonly path: string,
    readonly text: string,
    private readonly comments: readonly Span[] = [],
  ) {
    this.#commentStarts = comments.map((comment) => comment.start)
  }

  of({start, end}: Span): string {
    return this.text.slice(start, end)
  }

  /** The comments on the lines just above a span, and the one that ends its last line. */
  commentsAround(span: Span): Comments {
    const above: string[] = []
    for (let at = countUpTo(this.#commentStarts, span.start) - 1, edge = span.start; at >= 0; at--) {
      const comment = this.comments[at]
      if (!comment || edge - comment.end > 200 || /\S/.test(this.text.slice(comment.end, edge))) break
      if (/\S/.test(this.text.slice(this.text.lastIndexOf('\n', comment.start) + 1, comment.start))) break
      above.unshift(this.of(comment).trimEnd())
      edge = comment.start
    }
    const next = this.comments[countUpTo(this.#commentStarts, span.end - 1)]
    const isBeside = next && next.start - span.end < 200 && /^[ \t,]*$/.test(this.text.slice(span.end, next.start))
    return isBeside ? {above, beside: this.of(next).trimEnd()} : {above}
  }

  /** For a child that the grammar guarantees. */
  need(node: GrammarNode | undefined, parent: Span): GrammarNode {
    if (!node) throw this.syntaxError(parent.start)
    return node
  }

  syntaxError(offset: number, message = 'This is not valid HCL.'): AzshiftError {
    const remedy = 'Correct the syntax at or just after this place; `terraform validate` says more.'
    return new AzshiftError({code: 'hcl-syntax', message, remedy, place: placeIn(this, offset)})
  }
}
