import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['mysql_flexible_server'],
    matches: /=> store \S+ properties\.createMode: azurerm \["Default"\], ours \[\]$/,
    reason: 'azurerm names the mode that Azure takes when a request names none, and that Azure never returns.',
  },
  {
    types: ['mysql_flexible_server'],
    matches:
      /=> store \S+ properties\.(highAvailability\.(replicationMode|state)|storage\.storageSku): azurerm \S+, ours \(nothing\)$/,
    reason:
      "No body sets these. The emulator fills them in for the one recorded SKU, and azurerm's PATCH keeps them when the SKU changes.",
  },
  {
    types: ['mysql_flexible_server'],
    matches:
      /^(\S*( from\/)?unset \d+ arguments of \w+|drift on \w+ that azurerm corrects) => store \S+ properties\.dataEncryption\.(geoBackup\w+|primaryKeyURI): azurerm \S+, ours \(nothing\)$/,
    reason:
      "azurerm plans to take away a key or an identity that its block lacks, but its PATCH omits it. The converted code's write carries that out.",
  },
] satisfies Allowance[]
