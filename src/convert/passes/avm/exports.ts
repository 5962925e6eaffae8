import type {Block, Expression} from '../../../hcl/syntax.js'
import type {Traversal} from '../../../hcl/walk.js'
import {groupBy} from '../../../model/collections/multimap.js'
import {nameReadBy, readsOf, stepsAfterName} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf, isWritten, withLifecycleEntries, withSetting} from '../../draft/block.js'
import {blocksIn} from '../../draft/draft.js'
import {costsOf} from '../../price/costs.js'
import {fromJson, isEmpty, variable} from '../../term/build.js'
import {type NewUnmet, noted} from './notes.js'
import {isAzapiLookup, isDeployed, isManagedByAzapi, mapEditable, type StylePass} from './scope.js'

const EXPORTS = 'response_export_values'
const WHY_IGNORED =
  '# Ignored, since setting it would cost each existing instance a write. Stop that when you add a path.'
const READ_WHOLE = 'Its output is read whole, and any list of paths would change that.'

/** TFFR4. A block with no such list gives all read-only properties, so the list names those that the code reads. */
export const stateExports: StylePass = (draft, {after, context}) => {
  const module = after.moduleAt(draft.module.dir)
  const reads = groupBy(blocksIn(draft).flatMap(readsOf), nameReadBy)
  const pathsReadFrom = (address: string): string[] | undefined => {
    const resource = module.resources.get(address)
    const use = resource && after.flow.wholeUseOf(resource)
    const paths = (reads.get(address) ?? []).flatMap(outputPathOf)
    if (use?.escapes || use?.opaque || use?.reads.has('output') || paths.includes('')) return undefined
    return [...new Set(paths)].filter((path) => !paths.some((outer) => path.startsWith(`${outer}.`))).sort()
  }

  const unmet: NewUnmet[] = []
  const stated = (block: Block): Block => {
    const given = argumentOf(block, EXPORTS)
    if (given && (isWritten(block) || !isEmpty(given))) return block
    const address = addressOfBlock(block)
    const paths = pathsReadFrom(address) ?? (isWritten(block) ? undefined : ['*'])
    if (!paths) {
      unmet.push({rule: 'TFFR4', address, reason: READ_WHOLE})
      return block
    }
    const isPaid = !isWritten(block) && costsOf(block).some(({writes}) => writes)
    const isFree = isPaid || !isDeployed(block) || context.isExample
    return isFree ? withSetting(block, EXPORTS, fromJson(paths)) : ignoring(block, fromJson(paths))
  }
  const result = mapEditable(draft, (block) => isManagedByAzapi(block) || isAzapiLookup(block), stated)
  return context.isExample ? result : noted(result, {unmet})
}

function ignoring(block: Block, paths: Expression): Block {
  const {attributes, ...rest} = withSetting(block, EXPORTS, paths)
  const explained = attributes.map((one) => (one.name === EXPORTS ? {...one, comments: {above: [WHY_IGNORED]}} : one))
  return withLifecycleEntries({...rest, attributes: explained}, 'ignore_changes', [variable(EXPORTS)])
}

/** Within `output`, as far as it goes by names. Empty text for the whole, and none if the read is of something else. */
function outputPathOf(read: Traversal): string[] {
  const own = stepsAfterName(read)
  const at = own.findIndex(({kind}) => kind === 'attribute')
  const names = own.slice(at).map((step) => (step.kind === 'attribute' ? step.name : undefined))
  if (at === -1 || names[0] !== 'output') return []
  const end = names.indexOf(undefined)
  return [names.slice(1, end === -1 ? undefined : end).join('.')]
}
