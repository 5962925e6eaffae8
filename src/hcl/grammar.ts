import {existsSync} from 'node:fs'
import {createRequire} from 'node:module'

import type {Node, Parser, TreeCursor} from 'web-tree-sitter'

import {packageFile} from '../model/files/package-file.js'
import type {Span} from './syntax.js'
import {bracketChange, tokenize} from './tokens.js'

/** A node of the grammar's tree, copied out of WebAssembly memory. */
export interface GrammarNode extends Span {
  readonly type: string
  readonly children: readonly GrammarNode[]
}

export type Parsed = {readonly root: GrammarNode; readonly comments: readonly Span[]} | {readonly errorAt: number}

/** Deeper trees would overflow the stack of the code that walks them. Real code stays under 100. */
export const MAX_DEPTH = 1000

export class TooDeep extends RangeError {
  constructor(readonly offset: number) {
    super('nested too deeply')
  }
}

let parser: Parser | undefined
let loading: Promise<void> | undefined

/** Must finish before anything is parsed. */
export function loadParser(): Promise<void> {
  loading ??= (async () => {
    const {Language, Parser} = await import('web-tree-sitter')
    await Parser.init()
    parser = new Parser().setLanguage(await Language.load(grammarPath()))
  })()
  return loading
}

/** The build copies the grammar. Unbuilt source takes it from the development dependency. */
function grammarPath(): string {
  const built = packageFile('dist/tree-sitter-hcl.wasm')
  if (existsSync(built)) return built
  return createRequire(import.meta.url).resolve('@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm')
}

/** Throws TooDeep past MAX_DEPTH. `offset` is where the text starts in its file. */
export function parseWithGrammar(text: string, offset = 0): Parsed {
  const first = attempt(text, offset)
  return 'errorAt' in first ? attempt(respellForGrammar(text), offset) : first
}

function attempt(text: string, offset: number): Parsed {
  const tree = parser?.parse(text)
  if (!tree) throw new Error('The HCL parser is not loaded.')
  const cursor = tree.walk()
  try {
    if (!tree.rootNode.hasError) {
      const comments: Span[] = []
      return {root: copyNode(cursor, offset, comments, 0), comments}
    }
    return {errorAt: offset + innermostError(tree.rootNode).startIndex}
  } finally {
    cursor.delete()
    tree.delete()
  }
}

function innermostError(node: Node): Node {
  const inner = node.children.find((child) => child.hasError)
  return inner ? innermostError(inner) : node
}

/** Nothing below these is read, and each step of the cursor is a call into WebAssembly. */
const LEAVES = new Set([
  ...['string_lit', 'variable_expr', 'numeric_lit', 'bool_lit', 'null_lit', 'template_literal', 'identifier'],
  ...['block_start', 'block_end', 'object_start', 'object_end', 'tuple_start', 'tuple_end', '=', '.', ',', '(', ')'],
])

function copyNode(cursor: TreeCursor, offset: number, comments: Span[], depth: number): GrammarNode {
  if (depth > MAX_DEPTH) throw new TooDeep(offset + cursor.startIndex)
  const children: GrammarNode[] = []
  const node = {type: cursor.nodeType, start: offset + cursor.startIndex, end: offset + cursor.endIndex, children}
  if (LEAVES.has(node.type) || !cursor.gotoFirstChild()) return node
  do {
    const child = copyNode(cursor, offset, comments, depth + 1)
    if (child.type === 'comment') comments.push(child)
    else children.push(child)
  } while (cursor.gotoNextSibling())
  cursor.gotoParent()
  return node
}

/**
 * The grammar rejects three valid forms: `1e3`, `[ * ]`, and `(key) = value` on the line after a bare name.
 * This respells them at the same length, so that offsets still point into the real text.
 */
function respellForGrammar(text: string): string {
  const characters = text.split('')
  const overwrite = (at: number, spelling: string): unknown => characters.splice(at, spelling.length, ...spelling)
  const tokens = tokenize(text).filter((token) => token.kind !== 'comment' && token.kind !== 'newline')
  const opened: number[] = []
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1]
    const third = tokens[at + 2]
    if (token.kind === 'number') {
      overwrite(
        token.start,
        token.text.replace(/^\d+[eE].*/, (n) => '0'.repeat(n.length)),
      )
    }
    if (token.text === '[' && next?.text === '*' && third?.text === ']') {
      overwrite(token.start, '[*]'.padEnd(third.end - token.start))
    }
    if (bracketChange(token) > 0) opened.push(at)
    if (bracketChange(token) >= 0) continue
    const opening = opened.pop() ?? 0
    const name = tokens[opening - 1]
    const parenthesis = tokens[opening]
    if (token.text !== ')' || name?.kind !== 'word' || !parenthesis || !/^[=:]$/.test(next?.text ?? '')) continue
    if (text.slice(name.end, parenthesis.start).includes('\n')) {
      overwrite(name.end, ','.padEnd(parenthesis.start - name.end))
    }
  }
  return characters.join('')
}
