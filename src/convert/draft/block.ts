import {
  type Attribute,
  attributeOf,
  type Block,
  blocksOf,
  type Comments,
  type Expression,
  type Span,
} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import {reference, sameText, tuple} from '../term/build.js'

// A drafted block is a syntax tree like a parsed one, so whatever reads the user's code reads drafts too. What the user
// wrote keeps its span through every change, and by that the printer keeps its layout.

const UNWRITTEN: Span = {start: -1, end: -1}
const NO_COMMENTS: Comments = {above: []}

export const isWritten = ({span}: Attribute | Block): boolean => span !== UNWRITTEN

export function newArgument(name: string, value: Expression, comments = NO_COMMENTS): Attribute {
  return {name, value, comments, span: UNWRITTEN}
}

/** `header` is the block's type, then its labels. */
export function newBlock(
  [type, ...labels]: readonly [string, ...string[]],
  attributes: readonly Attribute[] = [],
  blocks: readonly Block[] = [],
): Block {
  return {type, labels, attributes, blocks, comments: NO_COMMENTS, span: UNWRITTEN}
}

export function newVariable(name: string, settings: Readonly<Record<string, Expression>>): Block {
  const attributes = Object.entries(settings).map(([setting, value]) => newArgument(setting, value))
  return newBlock(['variable', name], attributes)
}

type Arranged = Block & {readonly isArranged?: true}

/** A new block whose arguments the printer keeps in their order, as one paragraph. */
export const asArranged = (block: Block): Arranged => ({...block, isArranged: true})

export const isArranged = (block: Arranged): boolean => block.isArranged === true

export const argumentOf = (block: Block | undefined, name: string): Expression | undefined =>
  block && attributeOf(block, name)?.value

/** A resource or a data source, as references name it. */
export const addressOfBlock = ({type, labels}: Block): string =>
  [...(type === 'data' ? [type] : []), ...labels].join('.')

export function withComment<Part extends {readonly comments?: Comments}>(part: Part, ...lines: string[]): Part {
  return {...part, comments: {...part.comments, above: [...(part.comments?.above ?? []), ...lines]}}
}

/** Sets an argument where it stands. A new one goes at `position`, or else last. */
export function withArgument(block: Block, name: string, value: Expression, position?: number): Block {
  const {attributes} = block
  return attributeOf(block, name)
    ? {...block, attributes: attributes.map((one) => (one.name === name ? {...one, value} : one))}
    : {...block, attributes: attributes.toSpliced(position ?? attributes.length, 0, newArgument(name, value))}
}

/** The same, but a new one goes above `depends_on`. */
export function withSetting(block: Block, name: string, value: Expression): Block {
  return withArgument(block, name, value, block.attributes.findLastIndex((one) => one.name !== 'depends_on') + 1)
}

export function withoutArgument(block: Block, name: string): Block {
  return {...block, attributes: block.attributes.filter((one) => one.name !== name)}
}

/** Adds a nested block: last, but above `lifecycle`. */
export function withNewNested(block: Block, nested: Block): Block {
  const lifecycle = block.blocks.findIndex(({type}) => type === 'lifecycle')
  return {...block, blocks: block.blocks.toSpliced(lifecycle < 0 ? block.blocks.length : lifecycle, 0, nested)}
}

/** Changes the nested block of a type, which need not be there. One that this leaves empty goes. */
export function withNested(block: Block, type: string, change: (nested: Block) => Block): Block {
  const [old] = blocksOf(block, type)
  const changed = [change(old ?? newBlock([type]))].filter((one) => one.attributes.length + one.blocks.length > 0)
  const blocks = old ? block.blocks.flatMap((one) => (one === old ? changed : [one])) : [...block.blocks, ...changed]
  return {...block, blocks}
}

/** Adds to a list such as `depends_on` what it lacks. A keyword, as in `ignore_changes = all`, lacks nothing. */
export function withEntries(block: Block, name: string, entries: readonly Expression[]): Block {
  const list = argumentOf(block, name) ?? tuple([])
  const old = childrenOf(list)
  const fresh = entries.filter(
    (entry, at) => ![...old, ...entries.slice(0, at)].some((other) => sameText(entry, other)),
  )
  return list.kind !== 'tuple' || fresh.length === 0 ? block : withArgument(block, name, tuple([...old, ...fresh]))
}

export function withLifecycleEntries(
  block: Block,
  name: 'ignore_changes' | 'replace_triggered_by',
  entries: readonly Expression[],
): Block {
  return entries.length === 0
    ? block
    : withNested(block, 'lifecycle', (lifecycle) => withEntries(lifecycle, name, entries))
}

export function withoutIgnored(block: Block, path: readonly string[]): Block {
  return withNested(block, 'lifecycle', (lifecycle) => {
    const entries = childrenOf(argumentOf(lifecycle, 'ignore_changes') ?? tuple([]))
    const rest = entries.filter((entry) => !sameText(entry, reference(...path)))
    return rest.length > 0
      ? withArgument(lifecycle, 'ignore_changes', tuple(rest))
      : withoutArgument(lifecycle, 'ignore_changes')
  })
}

/** Arguments that hold no value, but name providers, blocks, or paths within their own block. */
const NAMING = new Set(['depends_on', 'ignore_changes', 'provider', 'providers', 'replace_triggered_by'])

export const holdsValue = ({type}: Block, name: string): boolean =>
  type === 'locals' || type === 'content' || !NAMING.has(name)

/** The block with each value replaced, at any depth. The same object if none changes. */
export function mapValues(block: Block, replace: (value: Expression, name: string) => Expression): Block {
  return withParts(
    block,
    block.attributes.map((one) => (holdsValue(block, one.name) ? withValue(one, replace(one.value, one.name)) : one)),
    block.blocks.map((nested) => mapValues(nested, replace)),
  )
}

export const withValue = (attribute: Attribute, value: Expression): Attribute =>
  value === attribute.value ? attribute : {...attribute, value}

/** The same object if each part is the one that it had. */
export function withParts(block: Block, attributes: readonly Attribute[], blocks: readonly Block[]): Block {
  const isSame = <Part>(a: readonly Part[], b: readonly Part[]): boolean =>
    a.length === b.length && a.every((part, at) => part === b[at])
  return isSame(attributes, block.attributes) && isSame(blocks, block.blocks) ? block : {...block, attributes, blocks}
}
