import {shortType} from '../../catalog/entries.js'
import type {FoldEntry} from '../../catalog/entry.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Block, blocksOf, type Expression, type ExpressionOf} from '../../hcl/syntax.js'
import {listedSegments, type LoopNames, loopOver} from '../mapping/iterate.js'
import {type Clause, guard, loopsOf} from '../mapping/value.js'
import type {StayReason} from '../stays.js'
import {attribute, call, isLiteral, literal, NULL, sameText, unwrapped, variable, withSteps} from '../term/build.js'
import {binary, foldedCall, not} from '../term/fold-constants.js'
import type {ModuleScope} from '../term/module-scope.js'
import {shapeOf} from '../term/shape.js'
import {type Bindings, iteration, rebound, substitute} from '../term/substitute.js'
import {attributeReference, type Candidate, providerAliasOf, referenceTo, resourceReference} from './candidate.js'
import {
  bindingsWithin,
  EACH_VALUE,
  instanceOf,
  instancesOf,
  ownKey,
  type Repetition,
  repetitionOf,
  switchOf,
} from './repetition.js'

/** The instances of an association that belong to the current instance of one owner. */
export interface Attachment {
  readonly fold: Candidate<FoldEntry>
  readonly owner: ResourceDeclaration
  /** In the terms of the owner's block. */
  readonly clauses: readonly Clause[]
  /** For the association's own arguments. */
  readonly bindings: Bindings
  readonly names: LoopNames
}

interface Enumeration {
  readonly clauses: readonly Clause[]
  readonly bindings: Readonly<Record<string, Expression>>
}

interface Target {
  readonly owner: ResourceDeclaration
  readonly key: Expression | undefined
  readonly conditions: readonly Expression[]
}

/** Every instance must belong to a resource in the same module. */
export function attachmentsOf(fold: Candidate<FoldEntry>, scope: ModuleScope): Attachment[] | StayReason {
  const {block, type} = fold.resource
  const checksOnly = (lifecycle: Block): boolean =>
    lifecycle.attributes.length === 0 && lifecycle.blocks.every(({type}) => type === 'precondition')
  if (blocksOf(block, 'provisioner').length > 0 || !blocksOf(block, 'lifecycle').every(checksOnly)) {
    return {
      code: 'association',
      reason: 'It has a provisioner or a lifecycle rule, which a property of its owner cannot have.',
    }
  }
  const valueName = type.split('_').at(-1) ?? type
  const names = {keyName: `${valueName}_key`, valueName}
  const repetition = repetitionOf(block, scope.bindings)
  const ownerId = attributeOf(block, fold.entry.owner)?.value ?? NULL

  for (const enumerations of [[enumerate(repetition, names, scope)], unrolled(repetition, scope)]) {
    const attachments = enumerations?.map(({clauses, bindings: own}) => {
      const bindings = rebound(scope.bindings, own)
      const targets = targetsOf(substitute(ownerId, bindings), scope)
      return targets?.every(({owner}) => canOwn(owner, fold))
        ? targets.map((target) => attached({fold, owner: target.owner, clauses, bindings, names}, target, scope))
        : undefined
    })
    if (attachments?.every((found) => found !== undefined)) return attachments.flat()
  }
  return {
    code: 'association',
    reason: `It is a property of the resource in ${fold.entry.owner}, which is no direct reference to a block of this module.`,
  }
}

function canOwn(owner: ResourceDeclaration, {entry, resource}: Candidate<FoldEntry>): boolean {
  return entry.foldsInto.includes(shortType(owner.type)) && providerAliasOf(owner) === providerAliasOf(resource)
}

/** Loops over what the `for_each` itself loops over, so that a filter on the owner's own collection shows as one. */
function enumerate(repetition: Repetition, names: LoopNames, scope: ModuleScope): Enumeration {
  if (repetition.kind !== 'for_each') return instancesOf(repetition, names)
  const definition = scope.definitionOf(repetition.expression)
  const filter = definition.kind === 'for' && definition.key && !definition.grouped ? definition : undefined
  const isOverResource = (collection: Expression): boolean =>
    resourceReference(collection, scope.module)?.steps.length === 0
  const isInlined = filter && (filter === unwrapped(repetition.expression) || isOverResource(filter.collection))
  const whole = isOverResource(definition) ? definition : repetition.expression
  const collection = isInlined ? filter.collection : whole

  const {clauses, item, key} = loopOver(collection, names)
  const value = isOverResource(collection) ? instanceOf(collection, key) : item
  if (!isInlined) return {clauses, bindings: {each: iteration(key, value)}}
  const inner = new Map([[filter.valueName, value], ...(filter.keyName ? [[filter.keyName, key] as const] : [])])
  return {
    clauses: filter.condition ? [...clauses, guard(substitute(filter.condition, inner))] : clauses,
    bindings: {each: iteration(asText(substitute(filter.key ?? NULL, inner)), substitute(filter.value, inner))},
  }
}

/** One enumeration for each element that the `for_each` lists, since each may name another owner. */
function unrolled(repetition: Repetition, scope: ModuleScope): Enumeration[] | undefined {
  const listed = repetition.kind === 'for_each' ? listedSegments(scope.definitionOf(repetition.expression)) : undefined
  return listed?.map(({clauses, item, key = NULL}) => ({clauses, bindings: {each: iteration(key, item)}}))
}

const asText = (key: Expression): Expression => (shapeOf(key).type === 'number' ? foldedCall('tostring', key) : key)

function targetsOf(id: Expression, scope: ModuleScope): Target[] | undefined {
  const node = scope.definitionOf(id)
  if (isLiteral(node, null)) return []
  if (node.kind === 'conditional') {
    const then = targetsOf(node.then, scope)
    const otherwise = targetsOf(node.otherwise, scope)
    const under = (condition: Expression) => (target: Target) => ({
      ...target,
      conditions: [condition, ...target.conditions],
    })
    return then && otherwise && [...then.map(under(node.condition)), ...otherwise.map(under(not(node.condition)))]
  }
  if (node.kind === 'index' && scope.definitionOf(node.target).kind === 'for') return lookedUp(node, scope)
  const [first] = node.kind === 'call' && node.name === 'one' ? node.args : []
  const sole: Expression | undefined =
    first?.kind === 'splat' ? withSteps(first.target, [{kind: 'index', key: literal(0)}, ...first.steps]) : undefined
  const found = attributeReference(sole ?? node, scope.module, 'id')
  return found && [{owner: found.resource, key: found.key, conditions: []}]
}

/** `ids[name]`, where `ids` is `{ for subnet in azurerm_subnet.this : subnet.name => subnet.id }`. */
function lookedUp({target, key: wanted}: ExpressionOf<'index'>, scope: ModuleScope): Target[] | undefined {
  const table = scope.definitionOf(target)
  const all = table.kind === 'for' ? resourceReference(table.collection, scope.module) : undefined
  if (table.kind !== 'for' || !table.key || table.grouped || !all || all.isInstance || all.steps.length > 0) {
    return undefined
  }
  if (!sameText(table.value, attribute(variable(table.valueName), 'id'))) return undefined
  const owner = all.resource
  if (table.keyName && sameText(table.key, variable(table.keyName))) return [{owner, key: wanted, conditions: []}]

  const current = ownKey(repetitionOf(owner.block, scope.bindings)) ?? NULL
  const own = rebound(new Map(), {
    [table.keyName ?? '']: current,
    [table.valueName]: instanceOf(table.collection, current),
  })
  const filter = table.condition ? [substitute(table.condition, own)] : []
  return [{owner, key: undefined, conditions: [...filter, binary('==', substitute(table.key, own), asText(wanted))]}]
}

function attached(attachment: Attachment, {owner, key, conditions}: Target, scope: ModuleScope): Attachment {
  const repetition = repetitionOf(owner.block, scope.bindings)
  const clauses = [...attachment.clauses, ...conditions.map(guard)]
  const current = ownKey(repetition)
  if (!key || !current || (switchOf(repetition) && isLiteral(key, 0))) return {...attachment, clauses}

  // An association that repeats in step with its owner needs no loop of its own.
  const [loop] = loopsOf(clauses)
  const counter = loop && variable(repetition.kind === 'count' ? loop.valueName : loop.keyName)
  const isOwnKey =
    loop &&
    counter &&
    (sameText(key, counter) || (shapeOf(loop.collection).type === 'set' && sameText(key, variable(loop.valueName))))
  if (!loop || !isOwnKey || !repeatsOver(loop.collection, owner, repetition)) {
    return {
      ...attachment,
      clauses: [...clauses, guard(binary('==', current, repetition.kind === 'count' ? key : asText(key)))],
    }
  }
  const value = repetition.kind === 'count' ? current : substitute(EACH_VALUE, bindingsWithin(repetition, new Map()))
  const inOwner = new Map([
    [loop.keyName, current],
    [loop.valueName, value],
  ])
  return {
    ...attachment,
    clauses: clauses.flatMap((clause) => (clause.kind === 'if' ? [guard(substitute(clause.condition, inOwner))] : [])),
    bindings: new Map([...attachment.bindings].map(([name, bound]) => [name, substitute(bound, inOwner)])),
  }
}

function repeatsOver(collection: Expression, owner: ResourceDeclaration, {kind, expression}: Repetition): boolean {
  if (!expression) return false
  const all = referenceTo(owner)
  const spellings =
    kind === 'count' ? [call('range', expression), call('range', call('length', all))] : [expression, all]
  return spellings.some((spelling) => sameText(collection, spelling))
}
