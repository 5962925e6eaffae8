import {addedIn} from '../../idioms/added-arguments.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  postgresql_flexible_server: {
    body: {'properties.network.publicNetworkAccess': PUBLIC_ACCESS},
    // Before then Azure chose it: a server in a subnet has it off.
    earlierDefaults: addedIn('3.105.0', 'public_network_access_enabled'),
  },
}
