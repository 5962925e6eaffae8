import type {Revisions} from '../revision.js'

/** Each service's `azurerm-5.ts`: how azurerm 5 differs from its entries. */
export const AZURERM_5: readonly Revisions[] = []
