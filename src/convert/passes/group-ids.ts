import {printExpression} from '../../hcl/print.js'
import type {Expression, TemplatePart} from '../../hcl/syntax.js'
import {expressionsIn, mapChildren, nodesIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import {mapValues} from '../draft/block.js'
import {blocksIn, mapBlocks} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {isBuilt, template} from '../term/build.js'
import {shared} from '../term/shared-value.js'

const GROUPS = '/resourceGroups'
const SHARING = {
  name: 'resource_groups',
  why: 'The id of any resource group in the subscription, but for its name.',
  from: 1,
}

/** The forms in which `ParentIds` gives a subscription. None of them can fail. */
const SUBSCRIPTION = /^(split\("\/", var\.\w+\)\[2\]|data\.azapi_client_config\.[\w-]+\.subscription_id)$/

/** Where several ids are built from a subscription and a group's name, asks for one local for what they start with. */
export const shareGroupIds: Pass = (draft) => {
  const templates = nodesIn(blocksIn(draft).flatMap(expressionsIn)).filter(({kind}) => kind === 'template')
  const fronts = groupBy(
    templates.flatMap((node) => split(node)?.front ?? []),
    printExpression,
  )
  const marked = (node: Expression): Expression => {
    const id = split(node)
    if (!id || fronts.get(printExpression(id.front))?.length === 1) return mapChildren(node, marked)
    return {kind: 'template', parts: [{kind: 'interpolation', value: shared(id.front, SHARING)}, ...id.rest]}
  }
  return fronts.size === 0 ? draft : mapBlocks(draft, (block) => mapValues(block, marked))
}

/** Undefined unless it is an id that was built so. */
function split(node: Expression): {front: Expression; rest: TemplatePart[]} | undefined {
  const [start, subscription, middle, ...rest] = node.kind === 'template' && isBuilt(node) ? node.parts : []
  const isId =
    start?.kind === 'text' &&
    start.text === '/subscriptions/' &&
    middle?.kind === 'text' &&
    middle.text.startsWith(`${GROUPS}/`)
  if (!isId || subscription?.kind !== 'interpolation' || !SUBSCRIPTION.test(printExpression(subscription.value))) {
    return undefined
  }
  return {
    front: template(start.text, subscription.value, GROUPS),
    rest: [{kind: 'text', text: middle.text.slice(GROUPS.length)}, ...rest],
  }
}
