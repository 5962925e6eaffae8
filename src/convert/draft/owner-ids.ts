import type {ResourceDeclaration} from '../../config/module-tree.js'
import type {Expression, ExpressionOf, SplatStep} from '../../hcl/syntax.js'
import {stepName} from '../../hcl/walk.js'
import {listedSegments} from '../mapping/iterate.js'
import {conditionsOf} from '../mapping/value.js'
import {call, constantOf, isEmpty, isLiteral, literal, NULL, sameText, variable, withSteps} from '../term/build.js'
import {binary, foldedCall, not} from '../term/fold-constants.js'
import type {ModuleScope} from '../term/module-scope.js'
import {shapeOf} from '../term/shape.js'
import {bindingsOf, substitute} from '../term/substitute.js'
import {argumentOf} from './block.js'
import {attributeReference, resourceReference} from './candidate.js'
import {bindingsWithin, instanceOf, ownKey, repetitionOf, switchOf} from './repetition.js'

// An owner's body cannot read the owner's id. So the expression that gives an association its owner is followed back to
// the blocks that it may name, and to the key that it picks in each.

/** A step into a value. An index that `element` gave wraps around. */
export type IdStep = SplatStep & {readonly wraps?: boolean}

/** One instance of a block, where the conditions hold. With no key it is the instance that the conditions pick. */
export interface OwnerId {
  readonly owner: ResourceDeclaration
  readonly key: Expression | undefined
  readonly wraps?: boolean
  readonly conditions: readonly Expression[]
}

/** An id that comes out of a module which this one calls. The steps start at the call. */
export interface CalleeId {
  readonly call: string
  readonly steps: readonly IdStep[]
  readonly conditions: readonly Expression[]
}

export type IdTarget = CalleeId | OwnerId

export const isOwnerId = (target: IdTarget): target is OwnerId => 'owner' in target

export const asText = (key: Expression): Expression =>
  shapeOf(key).type === 'number' ? foldedCall('tostring', key) : key

const FIRST: IdStep = {kind: 'index', key: literal(0)}

function keyOf(step: IdStep | undefined): Expression | undefined {
  if (step?.kind === 'attribute') return literal(step.name)
  return step?.kind === 'index' ? step.key : undefined
}

function under(conditions: readonly Expression[], targets: IdTarget[] | undefined): IdTarget[] | undefined {
  return targets?.map((target) => ({...target, conditions: [...conditions, ...target.conditions]}))
}

function together(parts: readonly (IdTarget[] | undefined)[]): IdTarget[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined
}

/** All that an expression, with these steps taken into it, may be the id of. Undefined if it may be anything else. */
export function targetsOf(
  expression: Expression,
  steps: readonly IdStep[],
  scope: ModuleScope,
): IdTarget[] | undefined {
  const node = scope.definitionOf(expression)
  if (isEmpty(node)) return []
  const [first, ...rest] = steps
  switch (node.kind) {
    case 'attribute':
      return targetsOf(node.target, [{kind: 'attribute', name: node.name}, ...steps], scope)
    case 'index':
      return targetsOf(node.target, [{kind: 'index', key: node.key}, ...steps], scope)
    case 'splat':
      return first?.kind === 'index' ? targetsOf(node.target, [first, ...node.steps, ...rest], scope) : undefined
    case 'conditional':
      return together([
        under([node.condition], targetsOf(node.then, steps, scope)),
        under([not(node.condition)], targetsOf(node.otherwise, steps, scope)),
      ])
    case 'variable':
      return named(node.name, steps, scope)
    case 'object':
    case 'tuple':
      return listed(node, steps, scope)
    case 'for':
      return node.key ? inTable(node, steps, scope) : inList(node, steps, scope)
    case 'call':
      return called(node, steps, scope)
    default:
      return undefined
  }
}

function named(root: string, steps: readonly IdStep[], scope: ModuleScope): IdTarget[] | undefined {
  const [first, ...rest] = steps
  const name = stepName(first) ?? ''
  if (root === 'module') return [{call: name, steps: rest, conditions: []}]
  const local = root === 'local' ? scope.inlinable(name) : undefined
  if (local) return targetsOf(local, rest, scope)
  const found = attributeReference(withSteps(variable(root), steps), scope.module, 'id')
  return found && [{owner: found.resource, key: found.key, wraps: rest[0]?.wraps, conditions: []}]
}

/** A key that is not constant may pick any of the items. */
function listed(
  node: ExpressionOf<'object' | 'tuple'>,
  [first, ...rest]: readonly IdStep[],
  scope: ModuleScope,
): IdTarget[] | undefined {
  const given = keyOf(first)
  const segments = listedSegments(node)
  if (!given || !segments) return undefined
  const position = first?.wraps ? binary('%', given, literal(segments.length)) : asNumber(given)
  const wanted = node.kind === 'object' ? asText(given) : position
  return together(
    segments.map(({clauses, item, key = NULL}) => {
      const isPicked = binary('==', wanted, key)
      if (isLiteral(isPicked, false)) return []
      return under(
        [...conditionsOf(clauses), ...(isLiteral(isPicked, true) ? [] : [isPicked])],
        targetsOf(item, rest, scope),
      )
    }),
  )
}

export const asNumber = (key: Expression): Expression =>
  shapeOf(key).type === 'number' ? key : foldedCall('tonumber', key)

/** `[for nic in azurerm_network_interface.all : nic.id][position]`. */
function inList(
  list: ExpressionOf<'for'>,
  [first, ...rest]: readonly IdStep[],
  scope: ModuleScope,
): IdTarget[] | undefined {
  const {collection, condition, keyName, valueName, value} = list
  const all = resourceReference(collection, scope.module)
  const isCounted = all?.steps.length === 0 && !all.isInstance && kindOf(all.resource, scope) === 'count'
  if (first?.kind !== 'index' || condition || keyName !== undefined || !isCounted) return undefined
  const item = first.wraps ? call('element', collection, first.key) : instanceOf(collection, first.key)
  return targetsOf(substitute(value, new Map([[valueName, item]])), rest, scope)
}

const kindOf = ({block}: ResourceDeclaration, {bindings}: ModuleScope) => repetitionOf(block, bindings).kind

/** `ids[name]`, where `ids` is such as `{ for subnet in azurerm_subnet.this : subnet.name => subnet.id }`. */
function inTable(
  table: ExpressionOf<'for'>,
  [first, ...rest]: readonly IdStep[],
  scope: ModuleScope,
): IdTarget[] | undefined {
  const wanted = keyOf(first)
  if (!wanted || table.grouped) return undefined
  const all = resourceReference(table.collection, scope.module)
  const resource = all?.steps.length === 0 && !all.isInstance ? all.resource : undefined
  // Over a block's instances, the loop stands at the one whose body is being written.
  const current = resource && ownKey(repetitionOf(resource.block, scope.bindings))
  const own = current
    ? bindingsOf({[table.keyName ?? '']: current, [table.valueName]: instanceOf(table.collection, current)})
    : bindingsOf({[table.keyName ?? '']: variable('__key'), [table.valueName]: variable('__value')})
  const key = substitute(table.key ?? NULL, own)
  const [target, ...more] = targetsOf(substitute(table.value, own), rest, scope) ?? []
  if (!target || more.length > 0 || !isOwnerId(target) || !target.key || target.conditions.length > 0) return undefined
  if (sameText(target.key, key)) return [{...target, key: wanted}]
  if (target.owner !== resource || !current || !sameText(target.key, current)) return undefined
  const filter = table.condition ? [substitute(table.condition, own)] : []
  const name =
    attributeReference(key, scope.module, 'name')?.resource === resource && argumentOf(resource.block, 'name')
  const within = bindingsWithin(repetitionOf(resource.block, scope.bindings), scope.bindings)
  const isWanted = binary('==', asText(name ? substitute(name, within) : key), asText(wanted))
  return [{owner: resource, key: undefined, conditions: [...filter, isWanted]}]
}

function called(
  {name, args, spread}: ExpressionOf<'call'>,
  steps: readonly IdStep[],
  scope: ModuleScope,
): IdTarget[] | undefined {
  const [first = NULL, second = NULL, fallback = NULL] = args
  if (spread) return undefined
  switch (name) {
    case 'tolist':
      return shapeOf(first).type === 'list' ? targetsOf(first, steps, scope) : undefined
    case 'tomap':
    case 'tostring':
      return targetsOf(first, steps, scope)
    case 'element':
      return targetsOf(first, [{kind: 'index', key: second, wraps: !isLiteral(second, 0)}, ...steps], scope)
    case 'lookup':
      return isEmpty(fallback) ? targetsOf(first, [{kind: 'index', key: second}, ...steps], scope) : undefined
    case 'one':
      return targetsOf(first, [FIRST, ...steps], scope)
    case 'join':
      return targetsOf(second, [FIRST, ...steps], scope)
    case 'concat':
    case 'coalescelist':
      return constantOf(keyOf(steps[0]) ?? NULL) === 0 ? firstThatExists(args, steps, scope) : undefined
    case 'coalesce':
    case 'try':
      return firstThatExists(args, steps, scope)
    default:
      return undefined
  }
}

/** Each is taken only while the blocks before it have no instance. */
function firstThatExists(
  [first, ...others]: readonly Expression[],
  steps: readonly IdStep[],
  scope: ModuleScope,
): IdTarget[] | undefined {
  if (!first) return []
  const own = targetsOf(first, steps, scope)
  const later = firstThatExists(others, steps, scope)
  if (!own || !later || later.length === 0) return later && own
  const [sole] = own
  if (!sole || own.length > 1 || !isOwnerId(sole) || sole.conditions.length > 0) return undefined
  const exists = switchOf(repetitionOf(sole.owner.block, scope.bindings))
  return exists && isLiteral(sole.key ?? NULL, 0) ? together([own, under([not(exists)], later)]) : undefined
}
