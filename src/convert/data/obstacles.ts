import {blockIdOf, isRewritable, type Module, type ResourceDeclaration} from '../../config/module-tree.js'
import {expressionsIn, traversalsIn} from '../../hcl/walk.js'
import {isOverrideFile} from '../../model/files/file-names.js'
import {nameReadBy} from '../analysis/reads.js'
import {providerObstacle} from '../module/requirements.js'
import {isSelected} from '../patterns.js'
import type {Run} from '../run.js'
import type {StayReason} from '../stays.js'

export function azurermDataIn({resources}: Module): ResourceDeclaration[] {
  return [...resources.values()].filter(({mode, type}) => mode === 'data' && type.startsWith('azurerm_'))
}

export const NOT_IN_CATALOG: StayReason = {
  code: 'not-in-catalog',
  reason: 'Its data source is not in the catalogue.',
}

/** Why a data block stays, whatever its type and whatever is read from it. */
export function obstacleTo(data: ResourceDeclaration, module: Module, {estate, context}: Run): StayReason | undefined {
  if (module.downloaded) return {code: 'not-editable', reason: 'Its module was downloaded. Upgrade that module.'}
  if (!isSelected(data, estate.nodesOf(module), context, false)) {
    return {code: 'not-selected', reason: 'It was not selected.'}
  }
  const readInJson = module.files
    .filter(({syntax}) => syntax === 'json')
    .flatMap(expressionsIn)
    .flatMap(traversalsIn)
    .map(nameReadBy)
  if (data.file.syntax === 'json' || readInJson.includes(blockIdOf(data))) {
    return {code: 'not-editable', reason: 'A JSON file declares or reads it, and azshift rewrites only native syntax.'}
  }
  if (!isRewritable(data) || isOverrideFile(data.file.path)) {
    return {code: 'not-editable', reason: 'An override file changes it. Merge the override into the block first.'}
  }
  return providerObstacle(module, estate)
}
