import {AZAPI_VERSION} from '../../catalog/ids/azapi-types.js'
import {blockIdOf} from '../../config/module-tree.js'
import {meetsConstraint} from '../../model/version-constraint.js'
import {azapiResourcesOf, type Breach, type Rule} from './rule.js'

/** What lies within a vault or a storage account, and no request to ARM can manage in full. */
const DATA_PLANE =
  /^azurerm_(key_vault_(certificate|key|secret|managed_storage_account)|storage_(blob|data_lake_gen2|share_(directory|file)|table_entity)|app_configuration_(feature|key))/

export const onlyAzapi: Rule = {
  id: 'TFFR3',
  asks: 'azapi 2.12 or later, and azurerm only for the data plane',
  reachesExamples: true,
  breachesIn({module}) {
    const left = [...module.resources.values()].filter(({type}) => type.startsWith('azurerm_'))
    const breaches: Breach[] = left
      .filter(({type}) => !DATA_PLANE.test(type))
      .map((resource) => ({address: blockIdOf(resource), reason: 'It is on azurerm.'}))
    const constraint = module.requiredProviders.get('azapi')?.version ?? '>= 0'
    const isPinned = !meetsConstraint('2.11.999', constraint) && !meetsConstraint('3.0.0', constraint)
    if (azapiResourcesOf(module).length > 0 && !isPinned) {
      breaches.push({address: 'required_providers', reason: `azapi is not held to 2.x, from ${AZAPI_VERSION} on.`})
    }
    return breaches
  },
}
