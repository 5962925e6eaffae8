import type {Major} from '../majors.js'

/** By type, the attributes that another major gives otherwise than the one that they are proved with. From its source. */
export const UNPROVED_IN: Readonly<Partial<Record<Major, Readonly<Record<string, readonly string[]>>>>> = {
  3: {
    // It reformats them.
    azurerm_app_service_certificate: ['expiration_date', 'issue_date'],
    // It knows only a system-assigned one.
    azurerm_data_protection_backup_vault: ['identity'],
    azurerm_search_service: ['identity'],
  },
  5: {
    // Asked by name, it gives the GUID and no longer the whole id.
    azurerm_role_definition: ['role_definition_id'],
  },
}
