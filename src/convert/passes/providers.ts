import {ModuleEdit} from '../../config/module-edit.js'
import type {Module} from '../../config/module-tree.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {mirrorProviderMap, mirrorProviders} from '../module/providers.js'
import type {Pass} from '../run.js'
import {referencesIn} from './references/index.js'

/** Configures azapi as azurerm is configured, and passes it to the modules that need it. */
export const addProviders: Pass = (draft, run) => {
  const {module, estate, done} = run
  const needing = [...module.calls.values()].filter(({name}) => {
    const callee = estate.calleeOf(module, name)
    return callee && done.get(callee)?.usesAzapi
  })
  const usesAzapi = draft.replacements.length > 0 || needing.length > 0 || wasConverted(module)
  const providerEdit = new ModuleEdit(module)
  const diagnostics: Diagnostic[] = [...draft.diagnostics]
  const references = referencesIn(draft, run)
  const mapsChanged = needing.filter((call) => mirrorProviderMap(call, providerEdit)).length > 0
  const mirrored =
    usesAzapi && mirrorProviders(module, providerEdit, (value) => references.rewrite(value, {}), diagnostics)
  const isPinned = needing.length > 0 && module.requiredProviders.has('azapi')
  return {...draft, diagnostics, usesAzapi, providerEdit, configuresAzapi: mapsChanged || mirrored || isPinned}
}

/** By an earlier run, perhaps from another root. */
function wasConverted({moved, removed, resources}: Module): boolean {
  const leavesAzurerm = [...moved, ...removed].some(
    ({from}) => from.kind === 'resource' && from.resource.type.startsWith('azurerm_'),
  )
  return leavesAzurerm && [...resources.values()].some(({type}) => type === 'azapi_resource')
}
