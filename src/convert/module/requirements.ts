import {basename} from 'node:path'

import {
  type CallDeclaration,
  type Declaration,
  isRewritable,
  type Module,
  type ModuleNode,
} from '../../config/module-tree.js'
import {blocksOf, isReadOnly} from '../../hcl/syntax.js'
import {isOverrideFile} from '../../model/files/file-names.js'
import type {Estate} from '../analysis/estate.js'
import type {StayReason} from '../stays.js'
import {raised} from './constraints.js'

/** Moves can fail on earlier versions. */
export const AZAPI = '2.12'

export const isEditable = ({file}: Pick<Declaration, 'file'>): boolean =>
  !isReadOnly(file) && !isOverrideFile(file.path)

const obstacles = new WeakMap<Estate, StayReason | undefined>()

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
  if (!obstacles.has(estate)) obstacles.set(estate, estate.modules.map(pinnedAzapi).find(Boolean))
  return obstacles.get(estate)
}

/** A call above this node whose `providers` map shuts azapi out, and cannot be rewritten. */
function callWithoutAzapi({caller}: ModuleNode): CallDeclaration | undefined {
  if (!caller) return undefined
  const {call, node} = caller
  const passesAzapi = [...(call.providers?.keys() ?? ['azapi'])].some((name) => /^azapi\b/.test(name))
  return isRewritable(call) || passesAzapi ? callWithoutAzapi(node) : call
}

/** One version serves the whole tree, and code for azapi 1 does not work on 2. */
function pinnedAzapi(module: Module): StayReason | undefined {
  const {version, file} = module.requiredProviders.get('azapi') ?? {}
  if (!version || !file || !raised(version, AZAPI, '~>').conflicted) return undefined
  const hasOldCode =
    raised(version, '2.0', '~>').conflicted &&
    [...module.resources.values()].some(({type}) => type.startsWith('azapi_'))
  if (!module.downloaded && !hasOldCode && isEditable({file})) return undefined
  return {
    code: 'provider',
    reason: `${basename(module.dir)}/${basename(file.path)} holds azapi to "${version}". Upgrade it to ${AZAPI} first.`,
  }
}
