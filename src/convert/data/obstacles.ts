import {UNSUPPORTED_DATA_SOURCES} from '../../catalog/data-sources/index.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {stringArgument} from '../../hcl/syntax.js'
import {isImportsFile} from '../../model/files/file-names.js'
import type {Estate} from '../analysis/estate.js'
import {nameReadBy, readsOf} from '../analysis/reads.js'
import {argumentOf} from '../draft/block.js'
import {providerObstacle} from '../module/requirements.js'
import {NOT_SELECTED, obstacleOfFile, readOnlyReaders} from '../obstacles.js'
import {isSelected} from '../patterns.js'
import type {Run} from '../run.js'
import type {StayReason} from '../stays.js'

export function azurermDataIn({resources}: Module): ResourceDeclaration[] {
  return [...resources.values()].filter(
    ({mode, type, file}) => mode === 'data' && type.startsWith('azurerm_') && !isImportsFile(file.path),
  )
}

export const NOT_IN_CATALOG: StayReason = {
  code: 'not-in-catalog',
  reason: 'Its data source is not in the catalogue.',
}

/** Why a data block stays, whatever its type and whatever is read from it. */
export function obstacleTo(data: ResourceDeclaration, module: Module, {estate, context}: Run): StayReason | undefined {
  if (module.downloaded) return {code: 'not-editable', reason: 'Its module was downloaded. Upgrade that module.'}
  if (!isSelected(data, estate.nodesOf(module), context, false)) return NOT_SELECTED
  const ofFile = obstacleOfFile(data, readOnlyReaders(module))
  if (ofFile) return ofFile
  const unsupported = seeksNewRole(data, module, estate) ? NEW_ROLE : UNSUPPORTED_DATA_SOURCES[data.type]
  return unsupported === undefined ? providerObstacle(module, estate) : {code: 'unsupported', reason: unsupported}
}

const ROLE = 'azurerm_role_definition'
const NEW_ROLE = 'It seeks a role that this code makes. azurerm waits until Azure lists a new role, and azapi cannot.'

function seeksNewRole(data: ResourceDeclaration, module: Module, estate: Estate): boolean {
  if (data.type !== ROLE || !argumentOf(data.block, 'name')) return false
  const named = readsOf(data.block).flatMap((read) => module.resources.get(nameReadBy(read)) ?? [])
  return [...named, ...estate.originsOfArgument(module, data, 'name').map(({resource}) => resource)].some(makesRole)
}

function makesRole({mode, type, block}: ResourceDeclaration): boolean {
  const isRole =
    type === ROLE || /^Microsoft\.Authorization\/roleDefinitions@/i.test(stringArgument(block, 'type') ?? '')
  return mode === 'managed' && isRole
}
