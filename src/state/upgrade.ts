import type {Diagnostic} from '../model/diagnostic.js'
import {isJsonList, isJsonObject, type JsonObject} from '../model/json/json.js'
import type {StateInstance} from './state.js'

const REPLACE_PROVIDER = 'terraform state replace-provider registry.terraform.io/-/azurerm hashicorp/azurerm'
const REFRESH = 'terraform apply -refresh-only'

/** The steps that an old state needs before its azurerm instances can be moved. */
export function upgradeSteps(document: JsonObject, instances: readonly StateInstance[], file: string): Diagnostic[] {
  const azurerm = instances.filter(({provider, address}) => provider.name === 'azurerm' && address.mode === 'managed')
  const flat = azurerm.some((instance) => instance.flat)
  const legacy = azurerm.length > 0 && (document.version === 3 || namesLegacyProvider(document))
  if (!flat && !legacy) return []

  const steps = [...(legacy ? [REPLACE_PROVIDER] : []), ...(flat ? [REFRESH] : [])]
  const message = flat
    ? 'Upgrade the state first: it has the flat attributes of Terraform 0.11.'
    : 'Upgrade the state first: it names azurerm as Terraform 0.12 did.'
  const remedy = ['With the azurerm code still in place, run:', ...steps].join('\n  ')
  return [{severity: 'warning', code: 'state-needs-upgrade', message, remedy, place: {file}}]
}

const LEGACY_AZURERM = /provider(?:\.azurerm\b|\["[^"/]*\/-\/azurerm"\])/

function namesLegacyProvider({resources}: JsonObject): boolean {
  if (!isJsonList(resources)) return false
  const providers = resources.map((resource) => isJsonObject(resource) && resource.provider)
  return providers.some((provider, at) => provider !== providers[at - 1] && LEGACY_AZURERM.test(String(provider)))
}
