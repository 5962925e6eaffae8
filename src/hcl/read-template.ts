import {unescapeHcl} from '../model/text/hcl-string.js'
import type {GrammarNode} from './grammar.js'
import type {SourceText} from './source-text.js'
import type {Expression, TemplatePart} from './syntax.js'

/** A run of text, or one `${ }` or `%{ }`. */
type Piece = GrammarNode | string

const NESTING = new Set(['template_directive', 'template_for', 'template_if'])

export function readTemplate(
  node: GrammarNode,
  source: SourceText,
  read: (node: GrammarNode) => Expression,
): Expression {
  const pieces = node.type === 'heredoc_template' ? heredocPieces(node, source) : quotedPieces(node, source)
  const queue = stripMarked(pieces, source).reverse()

  const expressionIn = (sequence: GrammarNode): Expression => {
    return read(
      source.need(
        sequence.children.find((child) => child.type === 'expression'),
        sequence,
      ),
    )
  }
  const partsUntilEnd = (): {parts: TemplatePart[]; end?: string} => {
    const parts: TemplatePart[] = []
    for (let piece = queue.pop(); piece !== undefined; piece = queue.pop()) {
      if (typeof piece === 'string') {
        if (piece) parts.push({kind: 'text', text: piece})
      } else if (piece.type === 'template_interpolation') {
        parts.push({kind: 'interpolation', value: expressionIn(piece)})
      } else if (piece.type === 'template_if_intro') {
        const {parts: then, end} = partsUntilEnd()
        const otherwise = end === 'template_else_intro' ? partsUntilEnd().parts : []
        parts.push({kind: 'if', condition: expressionIn(piece), then, otherwise})
      } else if (piece.type === 'template_for_start') {
        const names = piece.children.filter((child) => child.type === 'identifier').map((name) => source.of(name))
        const [valueName = '', keyName] = names.reverse()
        parts.push({kind: 'for', keyName, valueName, collection: expressionIn(piece), body: partsUntilEnd().parts})
      } else {
        return {parts, end: piece.type}
      }
    }
    return {parts}
  }

  const {parts} = partsUntilEnd()
  if (parts.some((part) => part.kind !== 'text')) return {kind: 'template', parts}
  return {kind: 'literal', value: parts.map((part) => (part.kind === 'text' ? part.text : '')).join('')}
}

function sequencesIn(node: GrammarNode): GrammarNode[] {
  return node.children.flatMap((child) => {
    if (NESTING.has(child.type)) return sequencesIn(child)
    return child.type.startsWith('template_') && child.type !== 'template_literal' ? [child] : []
  })
}

/** Text is cut from the source, because the grammar's own text nodes leave out white space. */
function piecesBetween(node: GrammarNode, start: number, end: number, source: SourceText): Piece[] {
  const pieces: Piece[] = []
  let at = start
  for (const sequence of sequencesIn(node)) {
    pieces.push(source.text.slice(at, sequence.start + source.of(sequence).search(/\S/)), sequence)
    at = sequence.end
  }
  return [...pieces, source.text.slice(at, end)]
}

function mapText(pieces: readonly Piece[], change: (text: string, at: number) => string): Piece[] {
  return pieces.map((piece, at) => (typeof piece === 'string' ? change(piece, at) : piece))
}

function quotedPieces(node: GrammarNode, source: SourceText): Piece[] {
  return mapText(piecesBetween(node, source.text.indexOf('"', node.start) + 1, node.end - 1, source), unescapeHcl)
}

function heredocPieces(node: GrammarNode, source: SourceText): Piece[] {
  const start = source.text.indexOf('\n', node.start) + 1
  const end = source.text.lastIndexOf('\n', node.end - 1) + 1
  const pieces = mapText(piecesBetween(node, start, end, source), (text) => text.replaceAll(/([$%])\1\{/g, '$1{'))
  if (!source.of(node).startsWith('<<-')) return pieces

  const outline = pieces.map((piece) => (typeof piece === 'string' ? piece : '$')).join('')
  const indent = (outline.match(/^[ \t]*(?=\S)/gm) ?? []).reduce((least, {length}) => Math.min(least, length), Infinity)
  if (indent === Infinity) return pieces
  return mapText(pieces, (text, at) => {
    return text.replaceAll(new RegExp(`(?<=${at === 0 ? '^|' : ''}\\n)[ \\t]{${indent}}(?![ \\t]*\\r?\\n)`, 'g'), '')
  })
}

/** A `~` removes the white space beside it, as far as the edge of the neighbouring line. */
function stripMarked(pieces: readonly Piece[], source: SourceText): Piece[] {
  const spelling = (piece: Piece | undefined): string => (typeof piece === 'object' ? source.of(piece).trim() : '')
  return mapText(pieces, (text, at) => {
    const rest = spelling(pieces[at - 1]).endsWith('~}') ? text.replace(/^[ \t\r]*\n?/, '') : text
    return spelling(pieces[at + 1]).startsWith('{~', 1) ? rest.replace(/[ \t\r]*\n?$/, '') : rest
  })
}
