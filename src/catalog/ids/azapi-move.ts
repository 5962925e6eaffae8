import type {JsonObject} from '../../model/json/json.js'
import {attribute, ID, mapped, type Source} from './sources.js'

/** Where the id is a data-plane URL, azapi reads another attribute. */
function unlessUrl(other: string): Source {
  const fallback = attribute(other)
  return (attributes) => (/^https:\/\//i.test(String(attributes.id)) ? fallback : ID)(attributes)
}

function fromPair(join: (first: string, second: string) => string): Source {
  return mapped(ID, (id) => {
    const [first, second, third] = id.split('|')
    return first && second !== undefined && third === undefined ? join(first, second) : undefined
  })
}

const TRANSLATIONS = new Map<string, Source>(
  Object.entries({
    azurerm_key_vault_key: unlessUrl('resource_versionless_id'),
    azurerm_key_vault_secret: unlessUrl('resource_versionless_id'),
    azurerm_monitor_diagnostic_setting: fromPair(
      (target, name) => `${target}/providers/Microsoft.Insights/diagnosticSettings/${name}`,
    ),
    azurerm_role_definition: fromPair((definition) => definition),
    azurerm_storage_container: unlessUrl('resource_manager_id'),
    azurerm_storage_share: mapped(unlessUrl('resource_manager_id'), (id) => id.replace('/fileshares/', '/shares/')),
  }),
)

/** The id that azapi would store if the instance were moved. A move is sound only if that is the right one. */
export function idAfterMove(type: string, attributes: JsonObject): string | undefined {
  return (TRANSLATIONS.get(type) ?? ID)(attributes)[0]
}
