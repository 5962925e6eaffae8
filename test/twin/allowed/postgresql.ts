import type {Allowance} from '../allowed.js'

export default [
  {
    types: ['postgresql_flexible_server'],
    matches:
      /^drift \S+ \S+\.maintenanceWindow\.(dayOfWeek|start\w+): 0 -> .*: azurerm nothing, ours update$|=> store \S+ \S+\.maintenanceWindow\.(dayOfWeek|start\w+): azurerm \d+, ours 0$/,
    reason:
      'The day and time of a window that is off mean nothing. azurerm leaves them, and the converted code sends zeros.',
  },
  {
    types: ['postgresql_flexible_server'],
    matches:
      /=> store \S+ properties\.(createMode: azurerm "Update"|(highAvailability\.state|replica\.\w+|replicaCapacity|replicationRole): azurerm \S+), ours \(nothing\)$/,
    reason:
      "To set a first login, azurerm sends a mode, and what it has read of the server's own status. None is a setting.",
  },
  {
    types: ['postgresql_flexible_server'],
    matches: / arguments of passwordless => store \S+ properties\.(storage\.\w+|version): azurerm \(nothing\), /,
    reason:
      "That write of azurerm's leaves out the storage and the version, which the emulator then drops. The converted code keeps them.",
  },
  {
    types: ['postgresql_flexible_server'],
    matches: / arguments of \w+ => store \S+ \S+\.(standbyAvailabilityZone|geoBackupKeyURI|availabilityZone): /,
    reason:
      "azurerm's PATCH omits a zone or a key that these edits set or unset, and so does not carry them out. The converted code does.",
  },
  {
    types: ['postgresql_flexible_server'],
    matches: /^unset \w+\.(zone|\S+\.standby_availability_zone) => .*: azurerm update that fails, ours nothing$/,
    reason: 'azurerm fails in trying to take away a zone. The converted code leaves the server where it is.',
  },
  {
    types: ['postgresql_flexible_server'],
    matches:
      /^drift (\S+ \S+\.storageSizeGB: 32 -> 64|on minimal that azurerm corrects) => (action .* azurerm update, ours nothing|store \S+ \S+\.storage\.tier: azurerm "P6", ours "P4")$/,
    reason:
      'Both keep storage that has grown. This drift leaves a tier that the new size cannot have, so Azure is never in that state.',
  },
  {
    types: ['postgresql_flexible_server'],
    matches: /^drift \S+ properties\.(authConfig\.tenantId: .* -> ""|version: .* -> \(nothing\)) => /,
    reason: 'A server always has a version, and a tenant while Entra sign-in is on. Turning that off shows.',
  },
] satisfies Allowance[]
