import type {Module} from '../../../config/module-tree.js'
import {type Block, blocksOf, type Expression, type ExpressionOf} from '../../../hcl/syntax.js'
import {asTraversal, mapChildren, type Traversal} from '../../../hcl/walk.js'
import {localReadBy, nameReadBy} from '../../analysis/reads.js'
import {argumentOf} from '../../draft/block.js'
import {
  call,
  isLiteral,
  literal,
  memberOf,
  NULL,
  sameText,
  tuple,
  unwrapped,
  variable,
  withSteps,
} from '../../term/build.js'
import {binary, conditional} from '../../term/fold-constants.js'
import {iteration, substitute} from '../../term/substitute.js'
import {hasChild} from './child-value.js'

export interface Watched {
  readonly value: Expression
  /** It is a key's whole value, reached through object literals alone. */
  readonly isPlain: boolean
  /** The body may lack it at run time. */
  readonly isOptional: boolean
  /** What the body takes over from the live resource while the value is null. */
  readonly live?: Expression | undefined
}

type Path = readonly string[]

const ITEM = 'item'

/** What a block's code gives for a path of the catalogue's replacement rules. Undefined if it never sets it. */
export function watchedValue(block: Block, argument: string, dotted: string, module: Module): Watched | undefined {
  const [first, ...rest] = dotted.split('.')
  if (first === '@identity') return identityValue(block, rest.join('.'))
  if (first === '@child') {
    const value = hasChild(block, rest.join('.'), module)
    return value && {value, isPlain: false, isOptional: false}
  }
  const body = argumentOf(block, argument)
  const found = body && valueAt(body, dotted.split('.'), module)
  const stated = found && withoutLiveValues(found.value, module)
  if (!found || !stated || isLiteral(stated, null)) return undefined
  const value = withoutNullTest(stated)
  const node = unwrapped(stated)
  const hasNullBranch = node.kind === 'conditional' && [node.then, node.otherwise].some((one) => isLiteral(one, null))
  return {
    value,
    isPlain: found.isPlain && value === found.value,
    isOptional: found.isOptional || hasNullBranch || stated !== found.value,
    live: liveBranchOf(found.value, module),
  }
}

function liveBranchOf(value: Expression, module: Module): Expression | undefined {
  const node = unwrapped(value)
  const fallbacks = node.kind === 'call' && node.name === 'coalesce' && node.args.length === 2 ? node.args.slice(1) : []
  const branches = node.kind === 'conditional' ? [node.then, node.otherwise] : fallbacks
  const filled = branches.filter((one) => !isLiteral(one, null))
  const live = filled.find((one) => isLiteral(withoutLiveValues(one, module), null))
  // The object around the key may be absent.
  const [inner] = node.kind === 'conditional' && filled.length === 1 ? filled : []
  return live ?? (inner && liveBranchOf(inner, module))
}

function identityValue(block: Block, name: string): Watched | undefined {
  const stated = argumentOf(blocksOf(block, 'identity')[0], name)
  if (stated) return {value: stated, isPlain: false, isOptional: false}
  const dynamic = blocksOf(block, 'dynamic').find(({labels}) => labels[0] === 'identity')
  const collection = argumentOf(dynamic, 'for_each')
  const given = argumentOf(dynamic?.blocks[0], name)
  if (!collection || !given) return undefined
  const iterator = asTraversal(argumentOf(dynamic, 'iterator') ?? variable('identity'))?.root ?? ''
  const value = substitute(given, new Map([[iterator, iteration(variable('key'), variable(ITEM))]]))
  const loop: Expression = {kind: 'for', keyName: 'key', valueName: ITEM, collection, value}
  return derived(call('one', loop))
}

/** What a body takes over from the live resource is no part of what the code asks for. */
function withoutLiveValues(node: Expression, module: Module): Expression {
  const [tried, fallback] = node.kind === 'call' && node.name === 'try' ? node.args : []
  const read = tried && asTraversal(tried)
  const lookup = read?.root === 'data' ? module.resources.get(nameReadBy(read)) : undefined
  if (fallback && lookup && argumentOf(lookup.block, 'ignore_not_found')) return fallback
  if (fallback && read && isLiteral(inLocal(read, module) ?? node, null)) return fallback
  const own = asTraversal(node)
  const hoisted = own && inLocal(own, module)
  if (hoisted) return withSteps(hoisted, own.steps.slice(1))
  const result = mapChildren(node, (child) => withoutLiveValues(child, module))
  if (result === node) return node
  if (isInitialValue(result)) return NULL
  // `coalesce` fails when all that it gets is null.
  const [given, other, ...more] = result.kind === 'call' && result.name === 'coalesce' ? result.args : []
  if (given && other && isLiteral(other, null) && more.length === 0) return given
  if (result.kind === 'binary') return binary(result.operator, result.left, result.right)
  return result.kind === 'conditional' ? conditional(result.condition, result.then, result.otherwise) : result
}

/** The same for the local that is read, if it has any: by `finish`, a value that stood twice has become one. */
function inLocal(read: Traversal, module: Module): Expression | undefined {
  const definition = localReadBy(read, module)
  const stated = definition && withoutLiveValues(definition, module)
  return stated === definition ? undefined : stated
}

/** What stood in for a live value only makes a new resource. Unsetting an argument is no change to that. */
function isInitialValue(node: Expression): boolean {
  return node.kind === 'call' && node.name === 'coalesce' && node.args.slice(0, 1).some((arg) => isLiteral(arg, null))
}

/** `x` for `x == null ? null : x` and its like. */
function withoutNullTest(value: Expression): Expression {
  const node = unwrapped(value)
  if (node.kind !== 'conditional') return value
  const isFirstNull = isLiteral(node.then, null)
  const [given, other] = isFirstNull ? [node.otherwise, node.then] : [node.then, node.otherwise]
  const test: Expression = {kind: 'binary', operator: isFirstNull ? '==' : '!=', left: given, right: NULL}
  return isLiteral(other, null) && sameText(node.condition, test) ? given : value
}

const derived = (value: Expression): Watched => ({value, isPlain: false, isOptional: true})

function valueAt(given: Expression, path: Path, module: Module): Watched | undefined {
  const [name, ...rest] = path
  if (name === undefined) return {value: given, isPlain: true, isOptional: false}
  const node = withoutWrapping(given)
  if (node.kind === 'conditional') return inBranches(node, path, module)
  const read = asTraversal(node)
  if (read) return inReference(node, read, path, module)
  if (name === '*') return inEach(node, rest, module)
  if (node.kind === 'call' && node.name === 'merge') {
    const [spelled, named] = [false, true].map((isName) =>
      node.args.filter((one) => Boolean(asTraversal(one)) === isName),
    )
    return [...(named ?? []), ...(spelled ?? [])].map((arg) => valueAt(arg, path, module)).findLast(Boolean)
  }
  if (node.kind === 'call' && node.name === 'one' && node.args[0]) {
    const all = valueAt(node.args[0], ['*', ...path], module)
    return all && derived(call('one', all.value))
  }
  // A loop over an object literal is how keys with null values are left out.
  const isFiltered = node.kind === 'for' && node.key !== undefined
  const isIndex = /^\d+$/.test(name)
  const member = memberOf(isFiltered ? node.collection : node, isIndex ? Number(name) : name)
  const found = member && valueAt(member, rest, module)
  return found && {...found, isPlain: found.isPlain && !isIndex, isOptional: found.isOptional || isFiltered}
}

/** A guard cannot read a local that holds live values, so it takes the part that it needs from the definition. */
function inReference(node: Expression, read: Traversal, path: Path, module: Module): Watched | undefined {
  const definition = read.steps.length === 1 && inLocal(read, module) && localReadBy(read, module)
  const value = definition ? valueAt(definition, path, module)?.value : readAtRunTime(node, path)
  return value && derived(value)
}

/** Less `try(body)` and `try([body, …])[0]`, which only make it unknown as a whole. */
function withoutWrapping(given: Expression): Expression {
  const node = unwrapped(given)
  if (node.kind === 'call' && node.name === 'try' && node.args.length === 1 && node.args[0]) {
    return unwrapped(node.args[0])
  }
  const list = node.kind === 'index' && isLiteral(node.key, 0) ? withoutWrapping(node.target) : undefined
  return unwrapped((list?.kind === 'tuple' && list.items[0]) || node)
}

function inBranches(
  {condition, ...branches}: ExpressionOf<'conditional'>,
  path: Path,
  module: Module,
): Watched | undefined {
  const [then, otherwise] = [branches.then, branches.otherwise].map((branch) => valueAt(branch, path, module)?.value)
  const none = path.includes('*') ? tuple([]) : NULL
  return (
    (then ?? otherwise) && derived({kind: 'conditional', condition, then: then ?? none, otherwise: otherwise ?? none})
  )
}

function inEach(list: Expression, path: Path, module: Module): Watched | undefined {
  const orNone = (parts: readonly Expression[], partPath: Path, none: Expression): Expression[] | undefined => {
    const values = parts.map((part) => valueAt(part, partPath, module)?.value)
    return values.some(Boolean) ? values.map((value) => value ?? none) : undefined
  }
  if (list.kind === 'tuple') {
    const items = orNone(list.items, path, NULL)
    return items && derived(tuple(items))
  }
  if (list.kind === 'for' && !list.key) {
    const {keyName, valueName, collection, condition} = list
    const value = valueAt(list.value, path, module)?.value
    return value && derived({kind: 'for', keyName, valueName, collection, condition, value})
  }
  const [nested] = list.kind === 'call' && list.name === 'flatten' ? list.args : []
  const inner = nested && valueAt(nested, ['*', '*', ...path], module)?.value
  // `flatten` would also flatten the values.
  if (inner) return derived({kind: 'call', name: 'concat', args: [tuple([]), inner], spread: true})
  const isJoined = list.kind === 'call' && /^(concat|tolist)$/.test(list.name) && !list.spread
  const lists = isJoined ? orNone(list.args, ['*', ...path], tuple([])) : undefined
  return lists && derived(call('concat', ...lists))
}

/** From a local or an input, whose keys the code does not show. */
function readAtRunTime(source: Expression, path: Path): Expression {
  const at = path.indexOf('*')
  const steps = path.slice(0, at === -1 ? undefined : at).map((name) => {
    return /^\d+$/.test(name)
      ? ({kind: 'index', key: literal(Number(name))} as const)
      : ({kind: 'attribute', name} as const)
  })
  const collection = withSteps(source, steps)
  if (at === -1) return call('try', collection, NULL)
  const value = readAtRunTime(variable(ITEM), path.slice(at + 1))
  return call('try', {kind: 'for', valueName: ITEM, collection, value}, tuple([]))
}
