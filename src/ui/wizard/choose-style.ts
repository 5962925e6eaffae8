import type {Module, ModuleTree} from '../../config/module-tree.js'
import type {ConvertSettings} from '../../workflows/convert/convert.js'
import {confirm} from './prompts.js'

/** Every Azure Verified Module has the telemetry input. */
export function looksVerified({downloaded, variables, resources}: Module): boolean {
  const hasAzurerm = [...resources.values()].some(({mode, type}) => mode === 'managed' && type.startsWith('azurerm_'))
  return !downloaded && hasAzurerm && variables.has('enable_telemetry')
}

/** For a root that has such a module among its own. Enter keeps the plain style, which changes less. */
export async function chooseStyle({nodes}: ModuleTree): Promise<Pick<ConvertSettings, 'style'>> {
  const found = nodes.find(({caller, module}) => caller && looksVerified(module))
  const question = `module.${found?.path.join('.module.')} looks like an Azure Verified Module. Write modules in that style?`
  return found && (await confirm(question, false)) ? {style: 'avm'} : {}
}
