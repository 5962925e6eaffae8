import type {Child} from '../../catalog/entry.js'
import type {Expression} from '../../hcl/syntax.js'
import {mapChildren, stepName, traversalsIn} from '../../hcl/walk.js'
import {hasAny, listExpression, mapExpression} from '../mapping/materialize.js'
import type {Specializer} from '../mapping/specialize.js'
import {conditionsOf, factsWithin, loopsOf, mapClause, type MappedValue, type Segment} from '../mapping/value.js'
import {allOf, Assumptions} from '../term/assumptions.js'
import {attribute, call, index, literal, NULL, object, template, tuple, variable} from '../term/build.js'
import {type Bindings, bindingsOf, iteration, substitute} from '../term/substitute.js'
import {blockArguments, type BlockContent} from './azapi-block.js'
import {Columns, ROW} from './columns.js'
import {EACH_KEY, EACH_VALUE, instancesOf, narrowed, type Repetition} from './repetition.js'

type ChildArguments = Omit<BlockContent, 'repetition'>

/** The block for one kind of child; undefined if the code has none of them. */
export function childBlock(child: Child, specializer: Specializer, parent: Repetition): BlockContent | undefined {
  const segments = specializer.segments(child.each, child.role)
  const [first] = segments
  if (!first) return undefined
  if (child.key === undefined && segments.length === 1) return soleChild(child, specializer, parent, first)
  return keyedChildren(child, specializer, parent, segments)
}

function evaluated(child: Child, specializer: Specializer, item: MappedValue, facts: Assumptions): ChildArguments {
  const block = blockArguments({parent: 'self.id', ...child}, specializer.with({item: () => item}), {facts})
  const strict = child.isReturnedWhole ? [{key: literal('ignore_missing_property'), value: literal(false)}] : []
  return {...block, arguments: [...block.arguments, ...strict]}
}

function substituted(block: ChildArguments, bindings: Bindings): ChildArguments {
  return {...block, arguments: block.arguments.map((item) => ({...item, value: substitute(item.value, bindings)}))}
}

/** At most one for each parent, so it repeats as the parent does. */
function soleChild(child: Child, specializer: Specializer, parent: Repetition, {clauses, item}: Segment): BlockContent {
  const block = evaluated(child, specializer, item, factsWithin(Assumptions.NONE, clauses))
  const loops = loopsOf(clauses)
  const {repetition, bindings} = narrowed(
    parent,
    loops.length === 0 ? allOf(conditionsOf(clauses)) : hasAny([{clauses, item}]),
  )
  const soleValues = loops.flatMap(({keyName, valueName}) => {
    return [keyName, valueName].map(
      (name) => [name, call('one', listExpression([{clauses, item: variable(name)}]))] as const,
    )
  })
  return {...substituted(substituted(block, new Map(soleValues)), bindings), repetition}
}

/** One `for_each` over all parents and elements. Its values hold only what differs between them. */
function keyedChildren(
  child: Child,
  specializer: Specializer,
  parent: Repetition,
  segments: readonly Segment[],
): BlockContent {
  const columns = new Columns(segments)
  const keys = segments.map(({clauses, item}) =>
    child.key === undefined
      ? undefined
      : specializer.with({item: () => item}).term(child.key, factsWithin(Assumptions.NONE, clauses)),
  )
  const names = keys.map((key) => key ?? NULL)
  const ownKey = parent.kind === 'single' ? variable(`${ROW}_key`) : columns.add('name', names)
  const block = overRow(child, specializer.with({__key: () => ownKey}), columns)
  const used = columnsReadBy(block)

  const parents = instancesOf(parent, {keyName: 'parent_key', valueName: 'parent'})
  const inParent = bindingsOf(parents.bindings)
  const rows = segments.map(({clauses}, at) => {
    const own = keys[at] && substitute(keys[at], inParent)
    const cells = [...columns.at(at), ['parent_key', parents.key ?? NULL], ['parent', EACH_VALUE]] as const
    return {
      clauses: [
        ...parents.clauses,
        ...clauses.map((clause) => mapClause(clause, (term) => substitute(term, inParent))),
      ],
      key: parents.key && own ? template(parents.key, '/', own) : (own ?? parents.key ?? literal('this')),
      item: object(cells.filter(([name]) => used.has(name)).map(([name, cell]) => [name, substitute(cell, inParent)])),
    }
  })
  const isGrouped = child.sharesKeys && used.size > 0 && segments.some(({clauses}) => loopsOf(clauses).length > 0)
  const expression =
    used.size === 0 ? call('toset', listExpression(rows.map((row) => ({...row, item: row.key})))) : mapExpression(rows)
  const row = isGrouped ? index(EACH_VALUE, literal(0)) : EACH_VALUE
  return {
    ...substituted(block, bindingsOf({[ROW]: row, [`${ROW}_key`]: EACH_KEY})),
    repetition: {kind: 'for_each', expression: isGrouped ? grouped(expression) : expression},
  }
}

/** The child's arguments, with its element and its parent's `each` or `count` all read from the row. */
function overRow(child: Child, specializer: Specializer, columns: Columns): ChildArguments {
  const orKey = (mapping: string | undefined): string | undefined =>
    mapping !== undefined && mapping === child.key ? '__key' : mapping
  const mappings = {...child, name: orKey(child.name) ?? child.name, location: orKey(child.location)}
  const parentKey = attribute(variable(ROW), 'parent_key')
  const fromRow = {
    each: iteration(parentKey, attribute(variable(ROW), 'parent')),
    count: object([['index', parentKey]]),
  }
  return substituted(evaluated(mappings, specializer, columns.row(), Assumptions.NONE), bindingsOf(fromRow))
}

function columnsReadBy(block: ChildArguments): Set<string | undefined> {
  const reads = block.arguments.flatMap(({value}) => traversalsIn(value))
  return new Set(reads.flatMap(({root, steps}) => (root === ROW ? [stepName(steps[0])] : [])))
}

/** A list of rows under each key, since Terraform refuses a loop that gives one key twice. */
function grouped(rows: Expression): Expression {
  switch (rows.kind) {
    case 'for':
      return rows.key ? {...rows, grouped: true} : {...rows, value: grouped(rows.value)}
    case 'object':
      return {...rows, items: rows.items.map((item) => ({...item, value: tuple([item.value])}))}
    case 'conditional':
      return {...rows, then: grouped(rows.then), otherwise: grouped(rows.otherwise)}
    default:
      return mapChildren(rows, grouped)
  }
}
