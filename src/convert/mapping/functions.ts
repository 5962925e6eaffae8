import type {Expression} from '../../hcl/syntax.js'
import {asTraversal} from '../../hcl/walk.js'
import {shortIpv6} from '../../model/text/ipv6.js'
import type {Assumptions} from '../term/assumptions.js'
import {
  attribute,
  call,
  constantOf,
  FALSE,
  isEmpty,
  isLiteral,
  literal,
  NULL,
  object,
  sameText,
  template,
  variable,
} from '../term/build.js'
import {conditional, foldedCall, not} from '../term/fold-constants.js'
import {FILLED_TEXT, shaped, shapeOf} from '../term/shape.js'
import {shared, WHY_COMPARED} from '../term/shared-value.js'
import {asGiven} from './coerce.js'
import type {CurrentValues} from './current-values.js'
import type {MappingJournal, Marker} from './journal.js'
import {hasAny, lengthOf, listExpression, materialize, soleExpression, termsOf} from './materialize.js'
import {inAnyOrder} from './ordered-sets.js'
import {factsWithin, ifClause, isTerm, items, loopsOf, type MappedValue, type Segment} from './value.js'

/** How a mapping's parent ids are found; that depends on the module around the resource. */
export interface Parents {
  group(name: Expression): Expression
  groupAround(id: Expression): Expression
  named(armType: string, name: Expression, parent: () => Expression): Expression
}

/** A call in a mapping. Arguments are evaluated on demand, so that one which is not needed leaves no trace. */
export interface Call {
  readonly count: number
  readonly facts: Assumptions
  readonly journal: MappingJournal
  readonly parents: Parents
  readonly current: CurrentValues | undefined
  value(position: number, facts?: Assumptions): MappedValue
  term(position: number, facts?: Assumptions): Expression
  segments(value: MappedValue): readonly Segment[]
}

const all = (given: Call): number[] => Array.from({length: given.count}, (_, position) => position)

const isCollection = (value: MappedValue): boolean =>
  !isTerm(value) || ['list', 'map', 'none', 'set'].includes(shapeOf(value).type)

const unordered = (value: MappedValue): MappedValue => (isTerm(value) ? inAnyOrder(value) : value)

const marking = (marker: Marker) => (given: Call) => {
  given.journal.mark(marker)
  return given.value(0)
}

function live(given: Call): MappedValue {
  if (given.count > 1) given.journal.offer(given.term(1))
  return marking('live')(given)
}

function current(given: Call): Expression {
  const [query = '', name] = all(given).map((position) => String(constantOf(given.term(position))))
  return given.current?.read(query, name) ?? NULL
}

/** A constant becomes a local. A call stands in for it until then, so that no test of it is folded away. */
function once(given: Call): Expression {
  const value = given.term(0)
  if (!given.current || (constantOf(value) ?? null) === null) return value
  const name = `${given.current.role}_${String(constantOf(given.term(1)))}`
  return shared(shaped(call('coalesce', value), shapeOf(value)), {name, why: WHY_COMPARED, from: 1, definition: value})
}

export function region(location: Expression): Expression {
  return foldedCall('lower', foldedCall('replace', location, literal(' '), literal('')))
}

function named(given: Call): MappedValue {
  const type = String(constantOf(given.term(0)))
  return given.parents.named(type, asGiven(given.term(1)), () => {
    if (given.count > 2) return given.term(2)
    return given.journal.refuse({
      code: 'unsupported',
      reason: `It gives only the name of its ${type}, and azapi needs the id. Refer to that resource's block, or give its id.`,
    })
  })
}

/** A text attribute of the azurerm resource whose name the code refers to. Null for any other name. */
function ofNamed(given: Call): MappedValue {
  const [type = '', name = ''] = [0, 2].map((position) => String(constantOf(given.term(position))))
  const id = given.parents.named(type, asGiven(given.term(1)), () => literal(''))
  const isResource = id.kind === 'attribute' && /^(azurerm_|each$)/.test(asTraversal(id)?.root ?? '')
  return isResource ? shaped(attribute(id.target, name), FILLED_TEXT) : NULL
}

/** A text attribute of the resource whose `id` the first argument refers to, and else the last argument. */
function beside(given: Call, name: string): MappedValue {
  const id = given.term(0)
  const isResource = id.kind === 'attribute' && id.name === 'id' && asTraversal(id)?.root.startsWith('azurerm_')
  return isResource ? shaped(attribute(id.target, name), FILLED_TEXT) : given.value(given.count - 1)
}

function isBeyondEnd(node: Expression): boolean {
  if (node.kind !== 'index' || node.target.kind !== 'tuple') return false
  const position = constantOf(node.key)
  return typeof position === 'number' && position >= node.target.items.length
}

function ipv6(address: Expression): Expression {
  const text = constantOf(address)
  return typeof text === 'string' ? literal(shortIpv6(text)) : call('cidrhost', template(address, '/128'), literal(0))
}

/** An object that the code only encodes for azurerm goes into the body as it is. */
function decoded(json: Expression): Expression {
  if (isLiteral(json, 'null')) return NULL
  if (isLiteral(json, '{}')) return object([])
  const [encoded] = json.kind === 'call' && json.name === 'jsonencode' ? json.args : []
  return encoded?.kind === 'object' ? encoded : call('jsondecode', json)
}

const idObject = (id: Expression): Expression => object([['id', id]])

function refs(given: Call): MappedValue {
  const ids = termsOf(given.segments(given.value(0)), given.facts).filter(({item}) => !isEmpty(item))
  const isDoubtful = ({item}: Segment<Expression>): boolean => !shapeOf(item).filled
  if (!ids.some(isDoubtful)) return items(ids.map((id) => ({...id, item: idObject(id.item)})))
  const collection = call('compact', listExpression(ids))
  return items([
    {clauses: [{kind: 'for', keyName: 'position', valueName: 'id', collection}], item: idObject(variable('id'))},
  ])
}

function coalesce(given: Call, position = 0, facts = given.facts): Expression {
  const value = given.term(position, facts)
  if (position === given.count - 1) return value
  const rest = (known: Assumptions): Expression => coalesce(given, position + 1, known)
  return isLiteral(value, '') ? rest(facts) : facts.orElse(value, rest)
}

function flatten(given: Call, value: MappedValue): readonly Segment[] {
  return given.segments(value).flatMap((outer) => {
    const isList =
      outer.item.kind === 'items' || (isTerm(outer.item) && ['list', 'none', 'set'].includes(shapeOf(outer.item).type))
    if (!isList) return [outer]
    return flatten(given, outer.item).map((inner) => ({
      item: inner.item,
      clauses: [...outer.clauses, ...inner.clauses],
    }))
  })
}

/** Whether any element passes a test. */
function some(given: Call, test: (element: Expression) => Expression): Expression {
  const passing = termsOf(given.segments(given.value(0)), given.facts).flatMap(({clauses, item}) => {
    const passes = factsWithin(given.facts, clauses).decide(test(item))
    return isLiteral(passes, false)
      ? []
      : [{clauses: isLiteral(passes, true) ? clauses : [...clauses, ifClause(passes)], item}]
  })
  return hasAny(passing)
}

/** Terraform's `merge` crashes if all it gets is a null object. `{}` can stand in only for one that holds one type. */
function mayBeTextObject(map: Expression): boolean {
  const {declared, element} = shapeOf(map)
  return !declared && element?.type === 'string'
}

function merge(given: Call): MappedValue {
  const maps = all(given)
    .map((position) => given.term(position))
    .filter((map) => !isEmpty(map))
    .map((map) => (mayBeTextObject(map) ? given.facts.orElse(map, () => object([])) : map))
  const [first = object([])] = maps
  if (maps.length <= 1 && !given.facts.mayBeNull(first)) return first
  const entries = maps.flatMap((map) =>
    map.kind === 'object' && map.items.every(({key}) => key.kind === 'literal') ? [map.items] : [],
  )
  if (entries.length < maps.length) return call('merge', ...maps)
  return {kind: 'object', items: [...new Map(entries.flat().map((item) => [constantOf(item.key), item])).values()]}
}

/** A function of a list that takes null for an empty one, and passes through a list of at most one. */
const ofList = (name: string) => (given: Call) => {
  const segments = given.segments(name === 'sort' ? unordered(given.value(0)) : given.value(0))
  if (name !== 'compact' && segments.length <= 1 && segments.every(({clauses}) => loopsOf(clauses).length === 0)) {
    return items(segments)
  }
  return foldedCall(name, withoutCopy(materialize(items(segments), given.facts)))
}

/** `coalesce(x, [])` is never a map, so a function of a list needs no loop that only copies it. */
function withoutCopy(list: Expression): Expression {
  if (list.kind !== 'for' || list.key || list.condition || !sameText(list.value, variable(list.valueName))) return list
  const {collection} = list
  const isList =
    collection.kind === 'call' && collection.name === 'coalesce' && collection.args.at(-1)?.kind === 'tuple'
  return isList ? collection : list
}

/** The functions that work on staged values. Any other is Terraform's own, and folds when its arguments are constant. */
export const FUNCTIONS: Readonly<Record<string, (given: Call) => MappedValue>> = {
  current,
  decoded: (given) => decoded(given.term(0)),
  exact: marking('exact'),
  group: (given) => given.parents.group(asGiven(given.term(0))),
  groupAround: (given) => given.parents.groupAround(given.term(0)),
  ipVersionOf: (given) => beside(given, 'ip_version'),
  ipv6: (given) => ipv6(given.term(0)),
  kept: marking('kept'),
  live,
  locationOf: (given) => beside(given, 'location'),
  named,
  ofNamed,
  once,
  optional: marking('optional'),
  possible: (given) => literal(!isLiteral(given.term(0), false)),
  present(given) {
    const value = unordered(given.value(0))
    return isCollection(value) ? hasAny(given.segments(value)) : not(given.facts.isNull(given.term(0)))
  },
  ref: (given) => (isEmpty(given.term(0)) ? NULL : given.facts.whenSet(given.term(0), idObject)),
  refs,
  region: (given) => given.facts.whenSet(given.term(0), region),
  unmanaged: marking('unmanaged'),
  unreturned: (given) => given.value(0),

  alltrue: (given) => not(some(given, not)),
  anytrue: (given) => some(given, (element) => element),
  coalesce: (given) => coalesce(given),
  compact: ofList('compact'),
  concat: (given) =>
    items(
      all(given).flatMap((position) =>
        given.segments(given.value(position)).map(({clauses, item}) => ({clauses, item})),
      ),
    ),
  contains(given) {
    const list = materialize(items(given.segments(unordered(given.value(0)))), given.facts)
    if (isEmpty(list)) return FALSE
    const wanted = given.term(1)
    const isMissing = given.facts.isNull(wanted)
    return conditional(isMissing, FALSE, foldedCall('contains', list, wanted))
  },
  distinct: ofList('distinct'),
  flatten(given) {
    const segments = flatten(given, given.value(0))
    const mayNest = segments.some(({item}) => isTerm(item) && shapeOf(item).type === 'any')
    if (!mayNest) return items(segments)
    const list = materialize(items(segments), given.facts)
    return list.kind === 'call' && list.name === 'flatten' ? list : call('flatten', list)
  },
  length(given) {
    const value = unordered(given.value(0))
    return isCollection(value) ? lengthOf(given.segments(value)) : foldedCall('length', given.term(0))
  },
  merge,
  one: (given) => soleExpression(termsOf(given.segments(given.value(0)), given.facts)),
  sort: ofList('sort'),
  try(given) {
    const tried = all(given).map((position) => given.term(position))
    const attempts = tried.filter((attempt, position) => position === given.count - 1 || !isBeyondEnd(attempt))
    const settled = attempts.findIndex((attempt) => constantOf(attempt) !== undefined)
    const needed = settled < 0 ? attempts : attempts.slice(0, settled + 1)
    return needed.length === 1 && needed[0] ? needed[0] : call('try', ...needed)
  },
}
