import {type CallDeclaration, isRewritable, type Module, type ModuleNode} from '../../config/module-tree.js'
import {blocksOf} from '../../hcl/syntax.js'
import type {Estate} from '../analysis/estate.js'
import type {StayReason} from '../stays.js'
import {azapiUpgradeOf} from './azapi-upgrade.js'
import {isEditable} from './constraints.js'

const MOST_CHORES = 3

/** Why this module cannot ask for a recent azapi. */
export function providerObstacle(module: Module, estate: Estate): StayReason | undefined {
  const declared = module.settings.filter(
    ({block, file}) => !file.suppliedBy && blocksOf(block, 'required_providers').length > 0,
  )
  if (!module.requiredProviders.has('azapi') && declared.length > 0 && !declared.some(isEditable)) {
    return {
      code: 'provider',
      reason: 'required_providers is in a JSON or override file. Add azapi there, then run again.',
    }
  }
  const call = estate.nodesOf(module).map(callWithoutAzapi).find(Boolean)
  if (call) {
    return {
      code: 'provider',
      reason: `The providers of module "${call.name}" are set in a JSON or override file. Pass azapi there too, then run again.`,
    }
  }
  const {chores} = azapiUpgradeOf(estate)
  const more = chores.length > MOST_CHORES ? [`There are ${chores.length - MOST_CHORES} more such places.`] : []
  return chores.length > 0
    ? {code: 'provider', reason: [...chores.slice(0, MOST_CHORES), ...more].join(' ')}
    : undefined
}

/** A call above this node whose `providers` map shuts azapi out, and cannot be rewritten. */
function callWithoutAzapi({caller}: ModuleNode): CallDeclaration | undefined {
  if (!caller) return undefined
  const {call, node} = caller
  const passesAzapi = [...(call.providers?.keys() ?? ['azapi'])].some((name) => /^azapi\b/.test(name))
  return isRewritable(call) || passesAzapi ? callWithoutAzapi(node) : call
}
