import type {Placed} from '../../config/module-edit.js'
import {BlockEdit} from '../../hcl/block-edit.js'
import {layOut} from '../../hcl/layout.js'
import {printExpression, printItem, standingAlone} from '../../hcl/print.js'
import type {Attribute, Block, Span} from '../../hcl/syntax.js'
import {commentsIn} from '../../hcl/tokens.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {isArranged, isWritten} from '../draft/block.js'

const META = ['provider', 'count', 'for_each']
const HEAD = new Set(['location', 'name', 'parent_id', 'tags', 'type'])

/** `neighbours` are the arguments whose values `terraform fmt` may line up with this one. */
function valueText({name, value}: Attribute, depth: number, neighbours: readonly Attribute[]): string {
  // An address is no expression, and takes no parentheses.
  if (name === 'from' || name === 'to') return printExpression(value)
  const names = printExpression(value).includes('\n') ? [] : neighbours.map((one) => one.name.length)
  return layOut(value, {indent: 2 * depth, used: Math.max(name.length, ...names) + ' = '.length})
}

function assignment(attribute: Attribute, depth: number, neighbours: readonly Attribute[]): string {
  const {name, value, comments} = attribute
  return printItem(name, standingAlone(value, valueText(attribute, depth, neighbours)), comments)
}

/** A block's text, not yet laid out. What it has kept of `source`, the user's block, comes out as it was written. */
export function printBlock(block: Block, source?: Placed, depth = 1): string {
  const written = source && isWritten(block) ? blockAt(block.span, source.block) : undefined
  if (source && written) {
    const edit = new BlockEdit(source.file, written)
    applyChanges(edit, written, block, depth)
    return [...block.comments.above, edit.text()].join('\n')
  }
  const header = [block.type, ...block.labels.map(quoteHcl)].join(' ')
  const paragraphs = paragraphsOf(block)
    .filter((parts) => parts.length > 0)
    .map((parts) =>
      parts
        .map((part) =>
          'value' in part
            ? assignment(
                part,
                depth,
                parts.filter((one) => 'value' in one),
              )
            : printBlock(part, source, depth + 1),
        )
        .join('\n'),
    )
  const body = paragraphs.length === 0 ? '' : `\n${paragraphs.join('\n\n')}\n`
  return [...block.comments.above, `${header} {${body}}`].join('\n')
}

function blockAt(span: Span, within: Block): Block | undefined {
  return within.span === span ? within : within.blocks.map((nested) => blockAt(span, nested)).find(Boolean)
}

/** In the order of Terraform's style guide: meta-arguments, what names the resource, each body, blocks, lifecycle. */
function paragraphsOf(whole: Block): (readonly (Attribute | Block)[])[] {
  const {type, labels, attributes, blocks} = whole
  if (type === 'locals') return paragraphsOfLocals(attributes)
  if (type !== 'resource' && type !== 'data') return [attributes, ...blocks.map((block) => [block])]
  const named = (name: string): Attribute[] => attributes.filter((attribute) => attribute.name === name)
  const own = attributes.filter(({name}) => !META.includes(name) && name !== 'depends_on')
  const isAction = labels[0] === 'azapi_resource_action'
  const isOneParagraph = type === 'data' || isArranged(whole)
  const head = own.filter(({name}) => isOneParagraph || HEAD.has(name) || (isAction && name !== 'body'))
  return [
    META.flatMap(named),
    head,
    ...own.filter((attribute) => !head.includes(attribute)).map((attribute) => [attribute]),
    ...blocks.filter((block) => block.type !== 'lifecycle').map((block) => [block]),
    named('depends_on'),
    blocks.filter((block) => block.type === 'lifecycle'),
  ]
}

/** A comment starts a paragraph, and a long value has one to itself. */
function paragraphsOfLocals(locals: readonly Attribute[]): (readonly Attribute[])[] {
  const isLong = (local: Attribute | undefined): boolean =>
    local !== undefined && /\n|.{80}/.test(printExpression(local.value))
  const starts = [...locals.entries()].flatMap(([at, local]) =>
    at === 0 || local.comments.above.length > 0 || isLong(local) || isLong(locals[at - 1]) ? [at] : [],
  )
  return starts.map((start, at) => locals.slice(start, starts[at + 1]))
}

/** Edits the user's text only where the draft differs from it. */
export function applyChanges(edit: BlockEdit, written: Block, drafted: Block, depth = 1): void {
  if (drafted === written) return
  const kept = new Set([...drafted.attributes, ...drafted.blocks].map(({span}) => span))
  for (const {span} of [...written.attributes, ...written.blocks]) if (!kept.has(span)) edit.remove(span)

  let above: Attribute | undefined
  for (const attribute of drafted.attributes) {
    const old = written.attributes.find(({span}) => span === attribute.span)
    if (old) {
      changeArgument(edit, old, attribute, () => valueText(attribute, depth, drafted.attributes))
    } else if (above) {
      edit.add(`${written.type === 'resource' ? '\n' : ''}${assignment(attribute, depth, [])}`, written, above)
    } else {
      edit.addFirst(assignment(attribute, depth, []), written)
    }
    above = old ?? above
  }
  for (const nested of drafted.blocks) {
    const old = written.blocks.find(({span}) => span === nested.span)
    const isFirst = drafted.attributes.length === 0 && nested === drafted.blocks[0] && written.blocks.length === 0
    if (old) applyChanges(edit, old, nested, depth + 1)
    else edit.add(`${isFirst ? '' : '\n'}${printBlock(nested, undefined, depth + 1)}`, written)
  }
}

function changeArgument(edit: BlockEdit, old: Attribute, drafted: Attribute, laidOut: () => string): void {
  const {name, value} = drafted
  const added = drafted.comments.above.filter((line) => !old.comments.above.includes(line))
  const before = printExpression(old.value)
  const isSame = name === old.name && (value === old.value || printExpression(value) === before)
  if (isSame && added.length === 0) return
  const text = standingAlone(value, laidOut())
  const comments = [...added, ...strayComments(before, text)]
  if (name === old.name && comments.length === 0) edit.replaceValue(old, text)
  else edit.replace(old.span, [...comments, `${name} = ${text.trimEnd()}`].join('\n'))
}

/** The comments of an old text that found no place in the new one. */
export function strayComments(oldText: string, newText: string): string[] {
  const trimmedIn = (text: string): string[] => commentsIn(text).map((comment) => comment.trimEnd())
  const old = trimmedIn(oldText)
  const placed = new Set(old.length > 0 ? trimmedIn(newText) : [])
  return old.filter((comment) => !placed.has(comment))
}
