import {basename, join} from 'node:path'

import {BlockEdit, linesOf, type Splice, spliced, withLineEndings} from '../hcl/block-edit.js'
import {formatHcl} from '../hcl/format.js'
import type {Block, HclFile} from '../hcl/syntax.js'
import {append} from '../model/collections/multimap.js'
import type {FileEdit} from '../model/files/file-edit.js'
import {tofuName} from '../model/files/file-names.js'
import type {Module} from './module-tree.js'

/** A top-level block in its file. */
export interface Placed {
  readonly file: HclFile
  readonly block: Block
}

/** Gathers edits to a module's top-level blocks, and gives them as edits to its files. */
export class ModuleEdit {
  readonly #edits = new Map<Block, BlockEdit>()
  readonly #replacements = new Map<Block, string>()
  readonly #removed = new Set<Block>()
  readonly #followers = new Map<Block, string[]>()
  readonly #appended = new Map<string, string[]>()

  constructor(private readonly module: Module) {}

  edit({file, block}: Placed): BlockEdit {
    const edit = this.#edits.get(block) ?? new BlockEdit(file, block)
    this.#edits.set(block, edit)
    return edit
  }

  /** The comments above the block stay where they are. */
  replace({block}: Placed, text: string): void {
    this.#replacements.set(block, text)
  }

  /** With the comments just above it. A file that this leaves empty is deleted. */
  remove({block}: Placed): void {
    this.#removed.add(block)
  }

  addAfter({block}: Placed, text: string): void {
    append(this.#followers, block, text)
  }

  /** Adds a block at the end of a file, which need not exist, or of the `.tofu` file that would hide it. */
  addTo(fileName: string, text: string): void {
    // Terragrunt would put a file of its own in the place of that one.
    const isTaken = this.module.files.some((file) => file.suppliedBy && basename(file.path) === fileName)
    const path = join(this.module.dir, isTaken ? `azapi_${fileName}` : fileName)
    const shadow = this.module.files.find((file) => file.path === tofuName(path))
    append(this.#appended, shadow?.path ?? path, text)
  }

  fileEdits(): FileEdit[] {
    const known = new Set(this.module.files.map((file) => file.path))
    const created = [...this.#appended].filter(([path]) => !known.has(path))
    return [
      ...this.module.files.map((file) => ({path: file.path, before: file.text, after: this.#textOf(file)})),
      ...created.map(([path, blocks]) => ({path, before: undefined, after: `${blocksText(blocks)}\n`})),
    ].filter(({before, after}) => before !== after)
  }

  #textOf(file: HclFile): string | undefined {
    const splices = file.blocks.flatMap((block) => this.#splicesFor({file, block}))
    const text = spliced(file.text, {start: 0, end: file.text.length}, splices)
    const appended = this.#appended.get(file.path)
    if (appended) return text + withLineEndings(`${gapAfter(text)}${blocksText(appended)}\n`, file, file.text.length)
    return file.blocks.some((block) => this.#removed.has(block)) ? withoutTrailingBlanks(text) : text
  }

  #splicesFor({file, block}: Placed): Splice[] {
    const {span} = block
    if (this.#removed.has(block)) return [{...linesOf(file.text, span), text: ''}]
    const fitted = (text: string): string => withLineEndings(text, file, span.start)
    const replacement = this.#replacements.get(block)
    const edit = this.#edits.get(block)
    const followers = this.#followers.get(block)

    const splices: Splice[] = []
    if (replacement !== undefined) splices.push({...span, text: fitted(blocksText([replacement]))})
    else if (edit?.isChanged) splices.push({...span, text: edit.text()})
    if (followers) {
      // A comment after the closing brace stays on its line.
      const lineEnd = span.end + file.text.slice(span.end, span.end + 1000).search(/\r?\n|$/)
      splices.push({start: lineEnd, end: lineEnd, text: fitted(`\n\n${blocksText(followers)}`)})
    }
    return splices
  }
}

/** What it takes to end the text on a blank line. */
function gapAfter(text: string): string {
  if (text.trim() === '' || /\n\r?\n$/.test(text)) return ''
  return text.endsWith('\n') ? '\n' : '\n\n'
}

function blocksText(blocks: readonly string[]): string {
  return blocks.map((block) => formatHcl(block.trim())).join('\n\n')
}

function withoutTrailingBlanks(text: string): string | undefined {
  return text.trim() === '' ? undefined : text.replace(/(\r?\n)(\r?\n)+$/, '$1')
}
