import {AzshiftError} from '../model/diagnostic.js'
import {type GrammarNode, MAX_DEPTH, TooDeep} from './grammar.js'
import {MAX_PIECE, parseInPieces} from './pieces.js'
import {childrenOfType, readExpression, readString} from './read-expression.js'
import {placeIn, SourceText} from './source-text.js'
import type {Attribute, Block, Body, Expression, HclFile} from './syntax.js'

export {loadParser} from './grammar.js'

/** Throws an AzshiftError that places the first fault. */
export function parseHcl(path: string, text: string): HclFile {
  const {root, source} = parseTree(path, text)
  const object = childrenOfType(root, 'object')[0]
  if (object) throw source.syntaxError(object.start, 'This looks like JSON, which belongs in a .tf.json file.')
  return {path, text, syntax: 'native', ...readBody(root, source)}
}

/** Its spans point into a text of its own. */
export function parseExpression(text: string, path = 'expression'): Expression {
  const {attributes, blocks} = parseHcl(path, `_=${text.trim()}\n`)
  const [sole, ...others] = attributes
  if (!sole || others.length + blocks.length > 0) throw new SourceText(path, text).syntaxError(0)
  return sole.value
}

function parseTree(path: string, text: string): {root: GrammarNode; source: SourceText} {
  const bare = new SourceText(path, text)
  try {
    const parsed = parseInPieces(text)
    if ('tooLargeAt' in parsed) throw tooLarge(bare, parsed.tooLargeAt)
    if ('errorAt' in parsed) throw bare.syntaxError(parsed.errorAt)
    return {root: parsed.root, source: new SourceText(path, text, parsed.comments)}
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    throw new AzshiftError({
      code: 'too-deep',
      message: `This code nests deeper than the limit of ${MAX_DEPTH} syntax levels.`,
      remedy: 'Split the expression into local values.',
      place: placeIn(bare, error instanceof TooDeep ? error.offset : 0),
    })
  }
}

function tooLarge(source: SourceText, offset: number): AzshiftError {
  const message = `The code from here to the end of a block is over the limit of ${MAX_PIECE / 1024 / 1024} MiB.`
  const remedy = 'Move the data into a JSON file, and read it with jsondecode(file(...)).'
  return new AzshiftError({code: 'too-large', message, remedy, place: placeIn(source, offset)})
}

/** The grammar ignores line ends and repeated names, so both rules are kept here. */
function readBody(owner: GrammarNode, source: SourceText): Body {
  const attributes = new Map<string, Attribute>()
  const blocks: Block[] = []
  let previousEnd: number | undefined
  for (const node of childrenOfType(owner, 'body')[0]?.children ?? []) {
    if (previousEnd !== undefined && !source.text.slice(previousEnd, node.start).includes('\n')) {
      throw source.syntaxError(node.start, 'Each argument and block must start on its own line.')
    }
    previousEnd = node.end
    const name = source.of(source.need(node.children[0], node))
    const span = {start: node.start, end: node.end}
    const comments = source.commentsAround(node)
    if (node.type === 'block') {
      blocks.push({type: name, labels: readLabels(node, source), ...readBody(node, source), span, comments})
    } else {
      if (attributes.has(name)) throw source.syntaxError(node.start, `The argument "${name}" is set twice.`)
      attributes.set(name, {name, value: readValue(node, source), span, comments})
    }
  }
  return {attributes: [...attributes.values()], blocks}
}

function readValue(attribute: GrammarNode, source: SourceText): Expression {
  const value = source.need(attribute.children.at(-1), attribute)
  if (/=\s*\n/.test(source.text.slice(attribute.start, value.start))) {
    throw source.syntaxError(attribute.start, 'This argument has no value on its line.')
  }
  return readExpression(value, source)
}

function readLabels(block: GrammarNode, source: SourceText): string[] {
  return block.children.slice(1).flatMap((child) => {
    if (child.type === 'string_lit') return [readString(child, source)]
    return child.type === 'identifier' ? [source.of(child)] : []
  })
}
