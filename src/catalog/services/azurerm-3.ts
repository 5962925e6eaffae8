import type {Revisions} from '../revision.js'

/** Each service's `azurerm-3.ts`: how azurerm 3 differs from its entries. */
export const AZURERM_3: readonly Revisions[] = []
