import {writeTestOf} from '../../config/evaluate/write-trigger.js'
import {printExpression} from '../../hcl/print.js'
import type {Expression, ObjectItem} from '../../hcl/syntax.js'
import {childrenOf} from '../../hcl/walk.js'
import type {Assumptions} from '../term/assumptions.js'
import {call, constantOf, isBuilt, isEmpty, isLiteral, NULL, object, tuple, variable} from '../term/build.js'
import {binary, conditional} from '../term/fold-constants.js'
import {elementOf, shapeOf} from '../term/shape.js'
import {type CurrentValues, type KeyPath, queryOf} from './current-values.js'
import {wipedWhenStale} from './exact-maps.js'
import type {MappingJournal, Read, Sources} from './journal.js'

/** An item of an object that a mapping built. */
export interface BodyItem extends ObjectItem {
  /** It goes in `ignore_changes`. */
  readonly unmanaged?: boolean
  readonly optional?: boolean
  /** What an optional key holds while its value is null, in place of being left out. */
  readonly otherwise?: Expression
  /** What takes its place if its object is there in any case. */
  readonly inCompany?: BodyItem
  /** The argument that is its whole value. */
  readonly argument?: string
}

export interface ItemContext {
  readonly journal: MappingJournal
  readonly facts: Assumptions
  /** The arguments that the user's `ignore_changes` names. */
  readonly ignored: readonly string[]
  /** The argument that is the key's whole value. */
  readonly whole?: Read
  /** Undefined outside the body, and for a key in a list. */
  readonly path?: KeyPath
  /** Undefined where the block cannot look itself up, or need not. */
  readonly current?: CurrentValues
}

interface Place {
  readonly path: KeyPath
  readonly current: CurrentValues
}

/** Undefined for a key that would say nothing. */
export function bodyItem(
  key: Expression,
  value: Expression,
  sources: Sources,
  context: ItemContext,
): BodyItem | undefined {
  const {markers} = sources
  const {facts, journal, whole, path, current} = context
  // An update resource keeps by itself what it leaves out.
  const place = path && current && !current.merges ? {path, current} : undefined
  const commented = (): BodyItem => ({key, value, comments: journal.claimComments(sources.own)})
  if (markers.has('unmanaged') || isIgnored(sources, context)) return {...commented(), unmanaged: true}
  if (path && current && !isEmpty(value) && (whole?.isMap || markers.has('exact'))) {
    const map = whole?.isComputed ? facts.orElse(value, () => currentAt({path, current})) : value
    if (current.merges) return {...commented(), value: wipedWhenStale(map, path, current)}
    current.maps.push(path)
  }
  if (isEmpty(value) && isEnforced(value, sources, context)) {
    return {key, value, optional: true, inCompany: {key, value: whole?.isList ? tuple([]) : value}}
  }
  const isKept = markers.has('kept') || markers.has('live')
  if (!facts.mayBeNull(value)) return isEmpty(value) && !isKept ? undefined : commented()
  const instead = place && markers.has('live') ? (sources.instead ?? currentAt(place)) : NULL
  if (!isLiteral(instead, null)) return orCurrent(commented(), instead, facts)
  if (place && whole?.isComputed) return computedItem(commented(), place, facts)
  if (isEmpty(value) && !markers.has('kept')) return undefined
  if (markers.has('optional') || markers.has('live') || whole?.isComputed) return {...commented(), optional: true}
  // Null differs from the empty list that Azure returns, while an empty list matches no list at all.
  const isList = ['list', 'set'].includes(shapeOf(value).type) && value.kind !== 'conditional'
  return {...commented(), value: isList ? facts.orElse(value, () => tuple([])) : value}
}

/** Whether azurerm would undo a value that appeared at this key. azapi compares only the keys that a body has. */
function isEnforced(value: Expression, {own, all, markers}: Sources, {path, current}: ItemContext): boolean {
  if (!path?.length || current?.isFixed(path) || markers.size > 0 || own.length < all.length) return false
  const unset = own.filter((read) => !read.isWritten)
  // An empty object matches any. And azurerm takes a setting that is off for no block, while null would differ from it.
  if (value.kind === 'object' || (isLiteral(value, null) && unset.some((read) => read.isBlock))) return false
  return unset.length > 0 && own.every((read) => (read.isWritten ? read.isBlock : read.isEnforced))
}

const currentAt = ({current, path}: Place): Expression => current.read(queryOf(path))

/** Azure always returns such a key, so `ignore_changes` can follow it. Only a value that may be set needs a lookup. */
function computedItem(item: BodyItem, place: Place, facts: Assumptions): BodyItem {
  if (isLiteral(item.value, null)) return {...item, optional: true, inCompany: {...item, unmanaged: true}}
  const inCompany = place.current.isFixed(place.path) ? undefined : orCurrent(item, currentAt(place), facts)
  return {...item, optional: true, inCompany}
}

function orCurrent(item: BodyItem, current: Expression, facts: Assumptions): BodyItem {
  const shape = shapeOf(item.value)
  const {type} = shape.type === 'list' || (shape.type === 'map' && shape.declared) ? elementOf(shape) : shape
  // The branches of a conditional must be of one type, and a live object has more attributes than the code's.
  return ['bool', 'none', 'number', 'string'].includes(type)
    ? {...item, value: facts.orElse(item.value, () => current)}
    : {...item, optional: true, otherwise: current}
}

function isIgnored({own, all}: Sources, {ignored, journal}: ItemContext): boolean {
  const covers = ({path, isFolded}: Read): boolean =>
    !isFolded && ignored.some((prefix) => `${path}.`.startsWith(`${prefix}.`))
  const covered = own.filter(covers)
  const other = all.find((read) => read.isWritten && !read.isBlock && !covers(read))
  // azurerm has an argument ignored so as to leave it to an association, which the body now holds itself.
  if (all.some((read) => read.isFolded) && !all.some((read) => read.isWritten && covers(read))) return false
  if (!other) return covered.length > 0
  if (covered.every((read) => read.isBlock && !own.includes(other))) return false
  journal.refuse({
    code: 'ignore-changes',
    reason: `Its ignore_changes names ${covered[0]?.path}, which shares a property with ${other.path}.`,
  })
  return false
}

/** The object, merged with the keys that must be left out when they are null. */
export function bodyObject(given: readonly BodyItem[], facts: Assumptions): Expression {
  // An object of nulls differs from one that Azure leaves out.
  const isThere = given.some((item) => !item.optional && !item.unmanaged)
  const items = given.flatMap(({inCompany, ...item}): BodyItem[] => {
    if (inCompany && isThere) return [inCompany]
    return item.optional && isEmpty(item.value) ? [] : [item]
  })
  const always: Expression = {
    kind: 'object',
    items: items.flatMap((item) => {
      if (item.otherwise) return [{key: item.key, value: item.otherwise}]
      return item.optional ? [] : [item]
    }),
  }
  const optional = items.filter((item) => item.optional)
  const [first] = optional
  if (!first) return always
  const whenSet = optional.length === 1 ? soleOptional(first, facts) : withoutNulls({kind: 'object', items: optional})
  return isEmpty(always) ? whenSet : call('merge', always, whenSet)
}

function soleOptional(item: BodyItem, facts: Assumptions): Expression {
  const isNull = facts.isNull(item.value)
  const value = facts.assuming(isNull, false).notNull(item.value)
  return conditional(isNull, object([]), {kind: 'object', items: [{...item, value}]})
}

function withoutNulls(collection: Expression): Expression {
  const key = variable('key')
  const value = variable('value')
  return {kind: 'for', keyName: 'key', valueName: 'value', collection, key, value, condition: binary('!=', value, NULL)}
}

/** The `ignore_changes` paths of the unmanaged keys. */
export function unmanagedPaths(expression: Expression, journal: MappingJournal, path = ''): string[] {
  if (!isBuilt(expression)) return []
  const below = (child: Expression, step: string): string[] => unmanagedPaths(child, journal, `${path}${step}`)
  switch (expression.kind) {
    case 'object':
      return expression.items.flatMap((item: BodyItem) => {
        const key = String(constantOf(item.key))
        // Terraform takes a last step in brackets for a map's key, and of an object it then ignores the whole.
        const step = /^[A-Za-z_][\w-]*$/.test(key) ? `${path && '.'}${key}` : `[${printExpression(item.key)}]`
        return item.unmanaged ? [`${path}${step}`] : below(item.value, step)
      })
    case 'tuple':
      return expression.items.flatMap((item, at) => below(item, `[${at}]`))
    case 'conditional':
      return [...below(expression.then, ''), ...below(expression.otherwise, '')]
    default:
      return sameLevel(expression)?.flatMap((child) => below(child, '')) ?? refuseInList(expression, journal)
  }
}

/** The parts of an expression that end up at its own path. */
function sameLevel(expression: Expression): readonly Expression[] | undefined {
  if (expression.kind === 'for' && expression.collection.kind === 'object') return [expression.collection]
  if (expression.kind !== 'call') return undefined
  const [first] = expression.args
  if (expression.name === 'one' && first?.kind === 'for') return [first.value]
  return ['coalesce', 'merge'].includes(expression.name) ? expression.args : undefined
}

function refuseInList(expression: Expression, journal: MappingJournal): string[] {
  if (childrenOf(expression).some((child) => unmanagedPaths(child, journal).length > 0)) {
    journal.refuse({
      code: 'ignore-changes',
      reason: 'A property that must be ignored lies in a list whose length is not fixed.',
    })
  }
  return []
}

/** The keys that lead to an argument's value, where no condition or loop lies on the way. */
export function pathTo(body: Expression, argument: string): string[] | undefined {
  const [first, ...others] = body.kind === 'call' && body.name === 'merge' ? body.args : []
  // A test of whether to write is unknown before a first apply, and then so is the whole body.
  if (first) return others.some(writeTestOf) ? undefined : pathTo(first, argument)
  const items: readonly BodyItem[] = body.kind === 'object' && isBuilt(body) ? body.items : []
  for (const item of items) {
    const rest = item.argument === argument ? [] : pathTo(item.value, argument)
    if (rest) return [String(constantOf(item.key)), ...rest]
  }
  return undefined
}
