import {attributeOf, type Block, blocksOf, type Body, type Expression, stringArgument} from '../hcl/syntax.js'
import {asTraversal, stepName} from '../hcl/walk.js'
import {constantOf} from './evaluate/expression.js'
import {UNKNOWN, type Value} from './evaluate/value.js'
import type {Module, ModuleNode} from './module-tree.js'

/** What a provider block says of one of azurerm's `features`. */
export type FeatureSetting = boolean | 'unknown' | 'unset'

export interface ProviderBlock {
  readonly node: ModuleNode
  readonly block: Block
}

/** The block that configures azurerm for a module, followed up through the calls. Undefined if the tree has none. */
export function azurermProviderOf(node: ModuleNode, alias: string | undefined): ProviderBlock | undefined {
  const own = (node.providers ?? node.module.providers).find(
    ({block}) => block.labels[0] === 'azurerm' && stringArgument(block, 'alias') === alias,
  )
  // An empty block in a module only stands for its caller's.
  if (own && (!node.caller || featuresIn(own.block).length > 0)) return {node, block: own.block}
  if (!node.caller) return undefined
  const passed = node.caller.call.providers?.get(alias === undefined ? 'azurerm' : `azurerm.${alias}`)
  return azurermProviderOf(node.caller.node, passed === undefined ? alias : passed.split(/[.[]/)[1])
}

const featuresIn = (provider: Body): unknown[] =>
  [...blocksOf(provider, 'features'), attributeOf(provider, 'features')].filter(Boolean)

/** `path` is a block of `features` and an argument in it. By default only what no input can change is known. */
export function featureSetting(
  provider: ProviderBlock,
  path: string,
  evaluate = (expression: Expression): Value => fixedValue(expression, provider.node.module.locals),
): FeatureSetting {
  const expression = featureExpression(provider, path)
  if (expression === undefined || expression === 'unknown') return expression ?? 'unset'
  const value = evaluate(expression)
  if (value === null) return 'unset'
  return [true, 'true', false, 'false'].includes(value as boolean) ? String(value) === 'true' : 'unknown'
}

/** `unknown` where it may be in a dynamic block. */
export function featureExpression({block}: ProviderBlock, path: string): Expression | 'unknown' | undefined {
  return writtenAt(block, ['features', ...path.split('.')])
}

function writtenAt(body: Body, [name = '', ...rest]: readonly string[]): Expression | 'unknown' | undefined {
  if (blocksOf(body, 'dynamic').some(({labels}) => labels[0] === name)) return 'unknown'
  const [nested] = blocksOf(body, name)
  return nested ? writtenAt(nested, rest) : memberAt(attributeOf(body, name)?.value, rest)
}

/** In a JSON file, a nested block is an object, or a list of one. */
function memberAt(value: Expression | undefined, path: readonly string[]): Expression | 'unknown' | undefined {
  if (!value || path.length === 0) return value
  if (value.kind === 'tuple') return memberAt(value.items[0], path)
  if (value.kind !== 'object') return 'unknown'
  return memberAt(value.items.find(({key}) => constantOf(key) === path[0])?.value, path.slice(1))
}

function fixedValue(expression: Expression, locals: Module['locals'], depth = 0): Value {
  const {root, steps = []} = asTraversal(expression) ?? {}
  if (root !== 'local' || steps.length !== 1) return constantOf(expression)
  const local = locals.get(stepName(steps[0]) ?? '')?.attribute.value
  return local && depth < locals.size ? fixedValue(local, locals, depth + 1) : UNKNOWN
}
