import {textOf} from '../../config/declarations.js'
import type {Module} from '../../config/module-tree.js'
import {parseExpression} from '../../hcl/parse.js'
import {type Attribute, attributeOf, type Block, type Expression, type SplatStep, stringOf} from '../../hcl/syntax.js'
import {childrenOf, stepName, type Traversal, traversalsIn} from '../../hcl/walk.js'
import {remembered} from '../../model/collections/remembered.js'

/** The arguments, by block type, whose bare words are no references. */
const KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  data: ['provider'],
  dynamic: ['iterator'],
  import: ['provider'],
  lifecycle: ['ignore_changes'],
  module: ['providers'],
  provisioner: ['on_failure', 'when'],
  resource: ['provider'],
  variable: ['type'],
}

const READ_NOTHING = new Set(['moved', 'removed', 'terraform'])

const reads = new WeakMap<Block, readonly Traversal[]>()

/** Everything outside a block that it refers to. */
export function readsOf(block: Block): readonly Traversal[] {
  return READ_NOTHING.has(block.type) ? [] : remembered(reads, block, readsWithin)
}

function readsWithin(block: Block): Traversal[] {
  const own = block.attributes.flatMap((attribute) => valuesOf(block, attribute)).flatMap(traversalsIn)
  const named = attributeOf(block, 'iterator')?.value
  const iterator = block.type === 'dynamic' && (named ? textOf(named) : block.labels[0])
  return [...own, ...block.blocks.flatMap(readsWithin).filter(({root}) => root !== iterator)]
}

function valuesOf({type}: Block, {name, value}: Attribute): Expression[] {
  if (Object.hasOwn(KEYWORDS, type) && KEYWORDS[type]?.includes(name)) return []
  return name === 'depends_on' && type !== 'locals' ? childrenOf(value).map(unquoted) : [value]
}

const REFERENCE = /^[A-Za-z_][\w-]*(\.[\w-]+|\[\d+\]|\["[^"\\$%\n]*"\])*$/

/** Terraform 0.11 wrote the entries of `depends_on` and `ignore_changes` as strings, and later versions still take them. */
export function unquoted(entry: Expression): Expression {
  const text = stringOf(entry)?.trim()
  return text !== undefined && REFERENCE.test(text) ? parseExpression(text) : entry
}

/** The definition of the local that a reference starts at. */
export function localReadBy({root, steps}: Traversal, {locals}: Module): Expression | undefined {
  return root === 'local' ? locals.get(stepName(steps[0]) ?? '')?.attribute.value : undefined
}

/** What a reference names, as in `var.name`, `azapi_resource.this` or `data.azapi_client_config.current`. */
export function nameReadBy({root, steps}: Traversal): string {
  const named = steps.slice(0, root === 'data' ? 2 : 1)
  return named.reduce((name, step) => `${name}.${stepName(step) ?? ''}`, root)
}

/** The steps that a reference takes into what it names. */
export function stepsAfterName({root, steps}: Traversal): SplatStep[] {
  return steps.slice(root === 'data' ? 2 : 1)
}

export function namesReadBy(blocks: readonly Block[]): Set<string> {
  return new Set(blocks.flatMap(readsOf).map(nameReadBy))
}

export function readsName(block: Block, name: string): boolean {
  return readsOf(block).some((read) => nameReadBy(read) === name)
}
