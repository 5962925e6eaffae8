import type {Module} from '../../../config/module-tree.js'
import {parseExpression} from '../../../hcl/parse.js'
import {printExpression} from '../../../hcl/print.js'
import {type Block, type Expression, type SplatStep, stringArgument, stringOf} from '../../../hcl/syntax.js'
import {asTraversal, childrenOf, forEachChild, stepName, type Traversal} from '../../../hcl/walk.js'
import {joinArmId, splitVersionedType} from '../../../model/arm-id.js'
import {append} from '../../../model/collections/multimap.js'
import {quoteHcl} from '../../../model/text/hcl-string.js'
import {nameReadBy, stepsAfterName} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf} from '../../draft/block.js'
import {constantOf, FALSE, literal, memberOf, NULL, object, tuple} from '../../term/build.js'
import {spelledOut} from './loops.js'

// A mock gives an id eight random characters, which azapi refuses as a parent, and gives `output` nothing at all.

export const NO_GUID = '00000000-0000-0000-0000-000000000000'

/** A key of an object, or a position in a list. */
export type Path = readonly (number | string)[]

export interface MockedValue {
  readonly path: Path
  readonly value: Expression
}

/** What the code reads of a block's computed attributes. */
export interface ComputedRead extends MockedValue {
  /** It stands in a `try` that has something to fall back on. */
  readonly isOptional: boolean
}

export interface Mocked {
  readonly block: Block
  readonly module: Module
  /** Where the block's own `type` may be no constant. */
  readonly armType?: string
}

const TAKES_LIST = /^(compact|concat|distinct|flatten|length|one|sort|tolist|toset|values)$/
const TAKES_MAP = /^(keys|lookup|merge|tomap)$/

/** By block address: each read of an azapi block, with a value that its reader can take. */
export function computedReads(expressions: readonly Expression[], group: string): Map<string, ComputedRead[]> {
  const reads = new Map<string, ComputedRead[]>()
  const visit = (given: Expression, parent: Expression | undefined, isOptional: boolean): void => {
    const isOverBlock = given.kind === 'for' && /^(data\.)?azapi_\w+\.[\w-]+$/.test(printExpression(given.collection))
    const node = isOverBlock ? spelledOut(given, given.collection) : given
    const traversal = asTraversal(node)
    const address = traversal && nameReadBy(traversal)
    if (traversal && address && /^(data\.)?azapi_/.test(address)) {
      const own = stepsIntoInstance(traversal)
      const path = pathOf(own)
      const value = path.length < own.length ? tuple([]) : valueFor(path, node, parent, group)
      const isCounted = parent?.kind === 'call' && /^(keys|length)$/.test(parent.name)
      const isCollection = path.length === 0 && (isCounted || (parent?.kind === 'for' && parent.collection === node))
      if (!isCollection) append(reads, address, {path, value, isOptional})
    }
    const keys = traversal?.steps.flatMap((step) => (step.kind === 'index' ? [step.key] : []))
    if (keys) return keys.forEach((key) => visit(key, undefined, isOptional))
    const catches = node.kind === 'call' && (node.name === 'can' || node.name === 'try')
    const last = catches && node.name === 'try' ? childrenOf(node).at(-1) : undefined
    // A value passes through these to whatever takes it.
    const passes = node.kind === 'parentheses' || (node.kind === 'call' && /^(sensitive|try)$/.test(node.name))
    forEachChild(node, (child) => visit(child, passes ? parent : node, isOptional || (catches && child !== last)))
  }
  for (const expression of expressions) visit(expression, undefined, false)
  return reads
}

/** Those after the block's name and the instance's key. */
export function stepsIntoInstance(read: Traversal): SplatStep[] {
  const steps = stepsAfterName(read)
  const firstAttribute = steps.findIndex(({kind}) => kind === 'attribute')
  return steps.slice(Math.max(0, firstAttribute))
}

/** As far as the steps are constant. */
export function pathOf(steps: readonly SplatStep[]): Path {
  const keys = steps.map((step) => stepName(step) ?? (step.kind === 'index' ? constantOf(step.key) : undefined))
  const end = keys.findIndex((key) => typeof key !== 'string' && typeof key !== 'number')
  return keys.slice(0, end < 0 ? undefined : end) as Path
}

function valueFor(path: Path, node: Expression, parent: Expression | undefined, group: string): Expression {
  const name = String(path.at(-1))
  const caller = parent?.kind === 'call' ? parent.name : ''
  const [, fallback] = caller === 'coalesce' && parent ? childrenOf(parent) : []
  if (fallback && fallback !== node && constantOf(fallback) !== undefined) return fallback
  if (TAKES_LIST.test(caller) || (parent?.kind === 'for' && parent.collection === node)) return tuple([])
  if (TAKES_MAP.test(caller)) return object([])
  if (caller === 'tonumber') return literal(0)
  const isTested = parent?.kind === 'unary' || (parent?.kind === 'conditional' && parent.condition === node)
  if (caller === 'tobool' || isTested) return FALSE
  if (/(client|customer|object|principal|subscription|tenant)_?id$|guid$/i.test(name)) return literal(NO_GUID)
  if (name === 'subscription_resource_id') return literal(group.split('/').slice(0, 3).join('/'))
  if (name === 'location') return literal('westeurope')
  return /(^|_)id$|[a-z]Id$/.test(name)
    ? unbroken(`${group}/providers/Microsoft.Resources/mocks/mock`)
    : literal('mock')
}

/** As if the user had written it, so that it is not broken with `join`: early versions take no function in a mock. */
const unbroken = (text: string): Expression => parseExpression(quoteHcl(text))

/** What fits on a line of an override. */
const LONGEST_ID = 124

/** The AVM style keeps a block's type as the default of one attribute of an input. */
function typeOf(block: Block, {variables}: Module): string | undefined {
  const given = argumentOf(block, 'type') ?? NULL
  const read = asTraversal(given)
  if (read?.root !== 'var') return stringOf(given)
  const [input = '', key = ''] = read.steps.map(stepName)
  const [attributes = NULL] = childrenOf(argumentOf(variables.get(input)?.block, 'type') ?? NULL)
  return stringOf(childrenOf(memberOf(attributes, key) ?? NULL)[1] ?? NULL)
}

/** An id of the block's type, named after its label. */
export function idOf({block, module, armType = typeOf(block, module)}: Mocked, group: string): Expression {
  const {type} = splitVersionedType(armType ?? 'Microsoft.Resources')
  const label = block.labels[1] ?? ''
  if (/\/resourceGroups$/i.test(type)) {
    return unbroken(group.replace(/[^/]*$/, () => stringArgument(block, 'name') ?? label))
  }
  const [namespace, first = 'mocks', ...children] = type.split('/')
  const scope = first === 'roleDefinitions' ? '/' : group
  const named = (name: string): string =>
    [joinArmId(scope, `${namespace}/${first}`, name), ...children.flatMap((child) => [child, name])].join('/')
  const isLong = named(label).length > LONGEST_ID && label.includes('_')
  return unbroken(named(isLong ? label.replaceAll(/([^_])[^_]*_*/g, '$1') : label))
}

/** What a mock must give for a block, so that its readers can be evaluated. */
export function standInsFor(mocked: Mocked, reads: ReadonlyMap<string, ComputedRead[]>, group: string): MockedValue[] {
  const {block} = mocked
  const own = (reads.get(addressOfBlock(block)) ?? []).filter(({isOptional}) => !isOptional)
  if (block.labels[0] === 'azapi_client_config') return own.filter(({path}) => path.length === 1)
  // A block that is read whole may have its id read anywhere, and a setup's group may yet gain an output for its id.
  const isGroup = block.type === 'resource' && /\/resourceGroups@/i.test(mocked.armType ?? '')
  const hasId = isGroup || own.some(({path}) => path.length === 0 || path[0] === 'id')
  return [
    ...(hasId ? [{path: ['id'], value: idOf(mocked, group)}] : []),
    ...own
      .filter(({path}) => path.length > 1 && /^(sensitive_)?output$/.test(String(path[0])))
      .map((read) => (read.path.join('.') === 'output.id' ? {...read, value: idOf(mocked, group)} : read)),
  ]
}

/** One object with each value at its path. Of two at one path the first counts, and a longer path beats a shorter. */
export function nestedValues(values: readonly MockedValue[]): Expression {
  const deeper = values.filter(({path}) => path.length > 0)
  if (deeper.length === 0) return values[0]?.value ?? object([])
  const below = (key: number | string): Expression =>
    nestedValues(deeper.flatMap(({path, value}) => (path[0] === key ? [{path: path.slice(1), value}] : [])))
  const keys = [...new Set(deeper.flatMap(({path}) => path.slice(0, 1)))]
  const positions = keys.filter((key) => typeof key === 'number')
  if (positions.length === 0) return object(keys.map((key) => [String(key), below(key)]))
  const last = Math.max(...positions)
  return tuple(Array.from({length: last + 1}, (_, at) => below(positions.includes(at) ? at : last)))
}
