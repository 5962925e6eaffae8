import type {Expression} from '../../hcl/syntax.js'
import {listedSegments, type LoopNames, loopOver} from '../mapping/iterate.js'
import {type Clause, ifClause, namesBoundBy, type Segment} from '../mapping/value.js'
import {freshName, NULL, unwrapped, variable} from '../term/build.js'
import type {ModuleScope} from '../term/module-scope.js'
import {bindingsOf, iteration, substitute} from '../term/substitute.js'
import {resourceReference} from './candidate.js'
import {asText} from './owner-ids.js'
import {instanceOf, instancesOf, type Repetition} from './repetition.js'

/** Some of a block's instances, as clauses for use outside it. */
export interface Enumeration {
  readonly clauses: readonly Clause[]
  readonly bindings: Readonly<Record<string, Expression>>
}

/** Stands for an element's position in a list that was put together, which no clause gives. */
export const NO_POSITION = '__no_position'

/** The ways to go through all of a block's instances, from the one that stays closest to the user's code. */
export function* enumerationsOf(
  repetition: Repetition,
  names: LoopNames,
  scope: ModuleScope,
  outer: readonly Clause[],
): Generator<Enumeration[]> {
  yield [enumerate(repetition, names, scope)]
  if (repetition.kind !== 'for_each') return
  // Each element that the code lists may name another owner.
  const listed = listedSegments(scope.definitionOf(repetition.expression))
  for (const segments of [listed, elementsOf(repetition.expression, names.valueName, outer, scope)]) {
    if (segments) {
      yield segments.map(({clauses, item, key = NULL}) => ({clauses, bindings: {each: iteration(key, item)}}))
    }
  }
}

const isOverResource = (collection: Expression, {module}: ModuleScope): boolean =>
  resourceReference(collection, module)?.steps.length === 0

/** Loops over what the `for_each` itself loops over, so that a filter on the owner's own collection shows as one. */
function enumerate(repetition: Repetition, names: LoopNames, scope: ModuleScope): Enumeration {
  if (repetition.kind !== 'for_each') return instancesOf(repetition, names)
  const definition = scope.definitionOf(repetition.expression)
  const filter = definition.kind === 'for' && definition.key && !definition.grouped ? definition : undefined
  const isInlined = filter && (filter === unwrapped(repetition.expression) || isOverResource(filter.collection, scope))
  const whole = isOverResource(definition, scope) ? definition : repetition.expression
  const collection = isInlined ? filter.collection : whole

  const {clauses, item, key} = loopOver(collection, names)
  const value = isOverResource(collection, scope) ? instanceOf(collection, key) : item
  if (!isInlined) return {clauses, bindings: {each: iteration(key, value)}}
  const inner = new Map([[filter.valueName, value], ...(filter.keyName ? [[filter.keyName, key] as const] : [])])
  return {
    clauses: filter.condition ? [...clauses, ifClause(substitute(filter.condition, inner))] : clauses,
    bindings: {each: iteration(asText(substitute(filter.key ?? NULL, inner)), substitute(filter.value, inner))},
  }
}

/** A collection's elements as the loops that build it give them, through locals, so that their members show. */
function elementsOf(
  collection: Expression,
  name: string,
  outer: readonly Clause[],
  scope: ModuleScope,
): Segment<Expression>[] | undefined {
  const node = scope.definitionOf(collection)
  if (node.kind === 'for' && !node.grouped) {
    return elementsOf(node.collection, node.valueName, outer, scope)?.map(({clauses, item, key = NULL}) => {
      const inner = bindingsOf({[node.keyName ?? '']: key, [node.valueName]: item})
      return {
        clauses: node.condition ? [...clauses, ifClause(substitute(node.condition, inner))] : clauses,
        item: substitute(node.value, inner),
        key: node.key ? asText(substitute(node.key, inner)) : variable(NO_POSITION),
      }
    })
  }
  if (node.kind === 'call' && /^(concat|flatten)$/.test(node.name) && !node.spread) {
    const parts = node.args.map((list) => (node.name === 'concat' ? elementsOf : leavesOf)(list, name, outer, scope))
    if (parts.every((part) => part !== undefined)) {
      return parts.flat().map((segment) => ({...segment, key: variable(NO_POSITION)}))
    }
  }
  const listed = listedSegments(node)
  if (listed) return listed
  const taken = namesBoundBy(outer)
  const valueName = freshName(name, (one) => taken.includes(one) || taken.includes(`${one}_key`))
  const whole = isOverResource(node, scope) ? node : collection
  const loop = loopOver(whole, {keyName: `${valueName}_key`, valueName})
  return [isOverResource(whole, scope) ? {...loop, item: instanceOf(whole, loop.key)} : loop]
}

/** What `flatten` leaves. Undefined unless the code shows of each element whether it is a list. */
function leavesOf(
  list: Expression,
  name: string,
  outer: readonly Clause[],
  scope: ModuleScope,
): Segment<Expression>[] | undefined {
  const parts = elementsOf(list, name, outer, scope)?.map(({clauses, item}) => {
    const node = scope.definitionOf(item)
    if (node.kind === 'object') return [{clauses, item}]
    const isList = node.kind === 'tuple' || node.kind === 'conditional' || (node.kind === 'for' && !node.key)
    const inner = isList ? leavesOf(item, name, [...outer, ...clauses], scope) : undefined
    return inner?.map((leaf) => ({...leaf, clauses: [...clauses, ...leaf.clauses]}))
  })
  return parts?.every((part) => part !== undefined) ? parts.flat() : undefined
}
