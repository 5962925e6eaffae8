import {formatHcl} from './format.js'
import type {Attribute, Block, HclFile, Span} from './syntax.js'

export interface Splice extends Span {
  readonly text: string
}

/** Splices at one place keep their order. Only deletions may overlap. */
export function spliced(source: string, within: Span, splices: readonly Splice[]): string {
  let text = ''
  let at = within.start
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    text += source.slice(at, splice.start) + splice.text
    at = Math.max(at, splice.end)
  }
  return text + source.slice(at, within.end)
}

/** New text, with the line ending that the file has at this place. */
export function withLineEndings(text: string, file: Pick<HclFile, 'text'>, near: number): string {
  const next = file.text.indexOf('\n', near)
  const end = next < 0 ? file.text.lastIndexOf('\n') : next
  return file.text[end - 1] === '\r' ? text.replaceAll(/(?<!\r)\n/g, '\r\n') : text
}

/** The lines of an attribute or a block, with the comments just above it and one of the blank lines around it. */
export function linesOf(text: string, {start, end}: Span): Span {
  const lineStart = (offset: number): number => (offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1)
  const nextLine = (offset: number): number =>
    text.includes('\n', offset) ? text.indexOf('\n', offset) + 1 : text.length
  let from = lineStart(start)
  let to = nextLine(end)
  if (text.slice(from, start).trim() !== '' || !/^[\s,]*((#|\/\/).*\s*)?$/.test(text.slice(end, to))) {
    return {start, end}
  }
  const above = (): string => text.slice(lineStart(Math.max(from - 1, 0)), from)
  while (/^\s*(#|\/\/)/.test(above())) from -= above().length
  const below = text.slice(to, nextLine(to))
  if (below !== '' && below.trim() === '' && (above().trim() === '' || above().trim().endsWith('{'))) to += below.length
  else if (above().trim() === '' && (below === '' || below.trim() === '}')) from -= above().length
  return {start: from, end: to}
}

/** Edits one block by source range. What no edit touches keeps its bytes. */
export class BlockEdit {
  readonly #splices: Splice[] = []
  readonly #opened = new Set<Block>()

  constructor(
    readonly file: HclFile,
    readonly block: Block,
  ) {}

  get isChanged(): boolean {
    return this.#splices.length > 0
  }

  replace(span: Span, text: string): void {
    this.#splices.push({start: span.start, end: span.end, text: this.#fitted(text, span.start)})
  }

  replaceValue({value}: Attribute, text: string): void {
    if (value.span) this.replace(value.span, text.trimEnd())
  }

  remove(span: Span): void {
    this.#splices.push({...linesOf(this.file.text, span), text: ''})
  }

  /** Adds lines below an attribute of a block, or else at that block's end. */
  add(lines: string, parent: Block = this.block, below?: Attribute): void {
    const {text} = this.file
    const closing = parent.span.end - 1
    const isOneLine = !text.slice(parent.span.start, closing).includes('\n')
    const last = below ?? [...parent.attributes, ...parent.blocks].toSorted((a, b) => a.span.end - b.span.end).at(-1)
    const indent = last && !isOneLine ? this.#indentAt(last.span.start) : `${this.#indentAt(parent.span.start)}  `
    const insert = (at: number, added: string): unknown =>
      this.#splices.push({start: at, end: at, text: withLineEndings(added, this.file, at)})

    if (isOneLine && !this.#opened.has(parent)) {
      if (last) insert(last.span.start, `\n${indent}`)
      insert(closing, '\n')
      this.#opened.add(parent)
    }
    const lineStart = below ? text.indexOf('\n', below.span.end) + 1 : text.lastIndexOf('\n', closing) + 1
    insert(isOneLine ? closing : lineStart, `${formatHcl(lines).replaceAll(/^(?=.)/gm, indent)}\n`)
  }

  /** Adds whole lines at the start of a line. */
  insertLines(at: number, lines: string, indent: string): void {
    const text = `${formatHcl(lines).replaceAll(/^(?=.)/gm, indent)}\n`
    this.#splices.push({start: at, end: at, text: withLineEndings(text, this.file, at)})
  }

  /** Adds a paragraph at the top of a block. */
  addFirst(lines: string, parent: Block = this.block): void {
    const {text} = this.file
    const first = [...parent.attributes, ...parent.blocks].toSorted((a, b) => a.span.start - b.span.start)[0]
    const at = text.indexOf('\n', parent.span.start) + 1
    if (!first || at === 0 || at > first.span.start) return this.add(lines, parent)
    this.replace({start: at, end: at}, `${this.#indentAt(first.span.start)}${lines}`)
    this.#splices.push({start: at, end: at, text: withLineEndings('\n\n', this.file, at)})
  }

  /** A block that `terraform fmt` would have left alone is laid out afresh; any other is not. */
  text(): string {
    const {span} = this.block
    const before = this.file.text.slice(span.start, span.end)
    const after = spliced(this.file.text, span, this.#splices)
    return this.isChanged && formatHcl(before) === before ? formatHcl(after) : after
  }

  #fitted(text: string, at: number): string {
    const laidOut =
      text.includes('\n') && !text.includes('<<')
        ? formatHcl(text).replaceAll(/(?<=\n)(?=.)/g, this.#indentAt(at))
        : text
    return withLineEndings(laidOut, this.file, at)
  }

  #indentAt(offset: number): string {
    const {text} = this.file
    return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset))?.[0] ?? ''
  }
}
