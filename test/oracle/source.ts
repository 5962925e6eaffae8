import type {Block, HclFile, Span} from '../../src/hcl/syntax.js'

export function textOf(file: HclFile, {span}: {readonly span?: Span}): string {
  if (!span) throw new Error(`An expression in ${file.path} has no place in the text.`)
  return file.text.slice(span.start, span.end)
}

/** The file's text, with each top-level block for which `rewrite` gives text replaced by it. */
export function rewriteBlocks(file: HclFile, rewrite: (block: Block) => string | undefined): string {
  return file.blocks.reduceRight((text, block) => {
    const replacement = rewrite(block)
    return replacement === undefined ? text : text.slice(0, block.span.start) + replacement + text.slice(block.span.end)
  }, file.text)
}

/** An item a line, so that a heredoc can be a value. */
export function objectText(items: readonly (readonly [key: string, value: string])[]): string {
  return `{\n${items.map(([key, value]) => `${key} = ${value}\n`).join('')}}`
}
