// Azure also lists the categories of a diagnostic setting that are off, and azapi compares such a list item by item.
import {parseMapping} from '../../../catalog/mapping.js'
import type {Block, Expression} from '../../../hcl/syntax.js'
import {asTraversal, traversalsIn} from '../../../hcl/walk.js'
import {nameReadBy} from '../../analysis/reads.js'
import {argumentOf} from '../../draft/block.js'
import type {CurrentValues, PlacedValue} from '../../mapping/current-values.js'
import {bodyValueAt} from '../../passes/guards/body-value.js'
import {bindingsOf, substitute} from '../../term/substitute.js'
import {presenceOf} from './body-keys.js'

// `coalesce` fails on a null, so the test holds only for two categories or two groups. Azure refuses a list with both.
// The outer loop names the code's list, so that it is written once.
const WITH_IDLE = `one([
  for wanted in [stated] : concat(wanted, [
    for idle in try(listed, []) : idle if alltrue([
      for own in wanted :
      try(coalesce(own.category) != coalesce(idle.category), coalesce(own.categoryGroup) != coalesce(idle.categoryGroup), false)
    ])
  ])
])`

const mayReadAzure = (list: Expression): boolean =>
  asTraversal(list) !== undefined ||
  traversalsIn(list).some((read) => nameReadBy(read).startsWith('data.azapi_resource.'))

/** The lists of a diagnostic setting that name only the code's own categories, each with the idle ones added. */
export function withIdleCategories(block: Block, body: Expression, current: CurrentValues): PlacedValue[] {
  if (argumentOf(block, 'ignore_other_items_in_list')) return []
  return ['logs', 'metrics'].flatMap((list) => {
    const path = ['properties', list]
    const stated = presenceOf(body, path) === 'stated' && bodyValueAt(body, path)?.value
    if (!stated || mayReadAzure(stated)) return []
    const listed = current.answer(`properties.${list}[?!enabled] || \`[]\``, `idle_${list}`)
    return [{path, value: substitute(parseMapping(WITH_IDLE), bindingsOf({stated, listed}))}]
  })
}
