import {shortType} from '../../catalog/entries.js'
import type {FoldEntry} from '../../catalog/entry.js'
import type {ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {expressionsIn} from '../../hcl/walk.js'
import type {LoopNames} from '../mapping/iterate.js'
import {type Clause, conditionsOf, ifClause, loopsOf, mapClause} from '../mapping/value.js'
import type {StayReason} from '../stays.js'
import {call, isLiteral, mentions, NULL, sameText, variable} from '../term/build.js'
import {binary} from '../term/fold-constants.js'
import type {ModuleScope} from '../term/module-scope.js'
import {shapeOf} from '../term/shape.js'
import {type Bindings, rebound, substitute} from '../term/substitute.js'
import {withoutArgument} from './block.js'
import {type Candidate, providerAliasOf, referenceTo} from './candidate.js'
import {enumerationsOf, NO_POSITION} from './enumerations.js'
import {asNumber, asText, type IdTarget, isOwnerId, type OwnerId, targetsOf} from './owner-ids.js'
import {bindingsWithin, EACH_VALUE, ownKey, type Repetition, repetitionOf, switchOf} from './repetition.js'

/** Some of an association's instances, in the terms of one module. */
export interface AssociationLinks {
  readonly fold: Candidate<FoldEntry>
  /** With the association's arguments. It is the user's own block, unless that stands in another module. */
  readonly block: Block
  readonly clauses: readonly Clause[]
  /** For those arguments. */
  readonly bindings: Bindings
  readonly names: LoopNames
}

/** Those that belong to the current instance of one owner. The clauses are in the terms of the owner's block. */
export interface Attachment extends AssociationLinks {
  readonly owner: ResourceDeclaration
}

/** Every instance must belong to a resource in the same module. */
export function attachmentsOf(fold: Candidate<FoldEntry>, scope: ModuleScope): Attachment[] | StayReason {
  const {block} = fold.resource
  const checksOnly = (lifecycle: Block): boolean =>
    lifecycle.attributes.length === 0 && lifecycle.blocks.every(({type}) => type === 'precondition')
  if (blocksOf(block, 'provisioner').length > 0 || !blocksOf(block, 'lifecycle').every(checksOnly)) {
    return {
      code: 'association',
      reason: 'It has a provisioner or a lifecycle rule, which a property of its owner cannot have.',
    }
  }
  const found = placed(fold, block, scope, (links, target) =>
    isOwnerId(target) && canOwn(target.owner, fold) ? [attached(links, target, scope)] : undefined,
  )
  return (
    found ?? {
      code: 'association',
      reason: `It is a property of the resource in ${fold.entry.owner}, which azshift cannot trace to blocks of this tree.`,
    }
  )
}

function loopNamesOf({type}: ResourceDeclaration): LoopNames {
  const valueName = type.split('_').at(-1) ?? type
  return {keyName: `${valueName}_key`, valueName}
}

/** What `place` makes of each owner that the block may name, by the first enumeration with which it takes them all. */
export function placed<Result>(
  fold: Candidate<FoldEntry>,
  block: Block,
  scope: ModuleScope,
  place: (links: AssociationLinks, target: IdTarget) => Result[] | undefined,
  outer: readonly Clause[] = [],
): Result[] | undefined {
  const names = loopNamesOf(fold.resource)
  const ownerId = attributeOf(block, fold.entry.owner)?.value ?? NULL
  for (const enumerations of enumerationsOf(repetitionOf(block, scope.bindings), names, scope, outer)) {
    const results = enumerations.flatMap(({clauses, bindings: own}) => {
      const bindings = rebound(scope.bindings, own)
      const read = expressionsIn(withoutArgument(block, 'for_each')).map((one) => substitute(one, bindings))
      if ([...read, ...conditionsOf(clauses)].some((one) => mentions(one, NO_POSITION))) return [undefined]
      const links = {fold, block, clauses: [...outer, ...clauses], bindings, names}
      return targetsOf(substitute(ownerId, bindings), [], scope)?.map((target) => place(links, target)) ?? [undefined]
    })
    if (results.every((result) => result !== undefined)) return results.flat()
  }
  return undefined
}

export function canOwn(owner: ResourceDeclaration, {entry, resource}: Candidate<FoldEntry>): boolean {
  return entry.foldsInto.includes(shortType(owner.type)) && providerAliasOf(owner) === providerAliasOf(resource)
}

export function attached(links: AssociationLinks, {owner, ...picked}: OwnerId, scope: ModuleScope): Attachment {
  return {...within(links, picked, repetitionOf(owner.block, scope.bindings), referenceTo(owner)), owner}
}

/** The links that pick the current instance of a resource or a module call, in the terms of that block. */
export function within(
  links: AssociationLinks,
  {key, wraps, conditions}: Omit<OwnerId, 'owner'>,
  repetition: Repetition,
  all: Expression,
): AssociationLinks {
  const clauses = [...links.clauses, ...conditions.map(ifClause)]
  const current = ownKey(repetition)
  if (!key || !current || (switchOf(repetition) && (wraps || isLiteral(key, 0)))) return {...links, clauses}

  // An association that repeats in step with its owner needs no loop of its own.
  const loop = loopsOf(clauses).find(({collection, keyName, valueName}) => {
    const isByValue = repetition.kind === 'count' || shapeOf(collection).type === 'set'
    const counters = [...(repetition.kind === 'count' ? [] : [keyName]), ...(isByValue ? [valueName] : [])]
    return counters.some((name) => sameText(key, variable(name))) && repeatsOver(collection, all, repetition)
  })
  if (!loop) {
    const position = wraps ? binary('%', key, repetition.expression ?? NULL) : asNumber(key)
    const isOwn = binary('==', current, repetition.kind === 'count' ? position : asText(key))
    return {...links, clauses: [...clauses, ifClause(isOwn)]}
  }
  const value = repetition.kind === 'count' ? current : substitute(EACH_VALUE, bindingsWithin(repetition, new Map()))
  const inOwner = new Map([
    [loop.keyName, current],
    [loop.valueName, value],
  ])
  const moved = (clause: Clause): Clause => mapClause(clause, (term) => substitute(term, inOwner))
  return {
    ...links,
    clauses: clauses.filter((clause) => clause !== loop).map(moved),
    bindings: new Map([...links.bindings].map(([name, bound]) => [name, substitute(bound, inOwner)])),
  }
}

function repeatsOver(collection: Expression, all: Expression, {kind, expression}: Repetition): boolean {
  if (!expression) return false
  const spellings =
    kind === 'count' ? [call('range', expression), call('range', call('length', all))] : [expression, all]
  return spellings.some((spelling) => sameText(collection, spelling))
}
