import type {Mapping} from '../../entry.js'

const DTUS = {
  Premium: {P1: 125, P2: 250, P4: 500, P6: 1000, P11: 1750, P15: 4000},
  Standard: {S0: 10, S1: 20, S2: 50, S3: 100, S4: 200, S6: 400, S7: 800, S9: 1600, S12: 3000},
}

const capacities = Object.values(DTUS)
  .flatMap((tier) => Object.entries(tier).map(([objective, units]) => `${objective} = ${units}`))
  .join(', ')
const series = 'replace(sku_name, "/_[0-9]+$/", "")'

/** How Azure spells a warehouse's objective is not on record. So while it has the one in the code, its own SKU is sent back. */
const WAREHOUSE = 'once(sku_name, "sku")'
const IS_AS_ASKED = `current("properties.currentServiceObjectiveName", "objective") == ${WAREHOUSE}`

/**
 * Azure takes a service objective as the SKU's name, but gives it back as a name and a capacity, which azapi would plan
 * to change for ever. Recordings show `GP_Gen5_2` as `GP_Gen5` with 2. The DTUs are model-labelled.
 */
export const DATABASE_SKU: Mapping = `{
  name     = is_warehouse ? (${IS_AS_ASKED} ? current("sku.name", "sku_name") : ${WAREHOUSE}) : replace(replace(${series}, "/^S[0-9]+$/", "Standard"), "/^P[0-9]+$/", "Premium")
  capacity = optional(is_warehouse ? (${IS_AS_ASKED} ? current("sku.capacity") : null) : ${series} != sku_name ? tonumber(replace(sku_name, "/.*_/", "")) : lookup({ ${capacities} }, sku_name, null))
}`
