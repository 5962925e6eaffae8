import {isFold} from '../../catalog/entry.js'
import {CLOSED_SETS} from '../../catalog/idioms/closed-sets.js'
import type {Fields} from '../../catalog/schema.js'
import {type Block, blocksOf} from '../../hcl/syntax.js'
import {expressionsIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import type {Conversion} from '../draft/conversion.js'
import {blockName} from '../mapping/arguments.js'
import {loopsOf} from '../mapping/value.js'
import {constantOf, unwrapped} from '../term/build.js'

/** The sets and associations whose order in Azure depends on inputs, so that the code alone cannot match it. */
export function inUnknownOrder({
  candidate: {resource, entry, fields},
  attachments,
  carriesIdentity,
}: Conversion): string[] {
  if (isFold(entry)) return []
  const folds = [...groupBy(attachments, ({fold}) => fold.resource.type)]
    .filter(([, all]) => all.length > 1 || all.some(({clauses}) => loopsOf(clauses).length > 0))
    .filter(([, [first]]) => !first?.fold.fields.has('name'))
  const sets = setsIn(resource.block, fields).filter((path) => !(carriesIdentity && path.startsWith('identity.')))
  return [...new Set([...sets, ...folds.map(([type]) => type)])]
}

function setsIn(block: Block, fields: Fields): string[] {
  const isSet = (name: string): boolean => fields.get(name)?.type.startsWith('set') === true && !CLOSED_SETS[name]
  const plain = block.attributes.filter(({name, value}) => {
    const list = unwrapped(value)
    return isSet(name) && constantOf(value) === undefined && !(list.kind === 'tuple' && list.items.length < 2)
  })
  const nested = [...groupBy(block.blocks, blockName)].flatMap(([name, all]) => {
    const field = fields.get(name)
    if (!field?.fields) return []
    const inner = field.fields
    const isFixed = all.flatMap(expressionsIn).every((value) => constantOf(value) !== undefined)
    const mayBeSeveral = !field.single && (all.length > 1 || all[0]?.type === 'dynamic')
    // azapi pairs items that have a name, in any order.
    const own = isSet(name) && mayBeSeveral && !isFixed && !inner.has('name') ? [name] : []
    const contents = all.flatMap((one) => (one.type === 'dynamic' ? blocksOf(one, 'content') : [one]))
    return [...own, ...contents.flatMap((one) => setsIn(one, inner)).map((path) => `${name}.${path}`)]
  })
  return [...plain.map(({name}) => name), ...nested]
}
