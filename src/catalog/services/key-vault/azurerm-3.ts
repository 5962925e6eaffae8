import {addedIn} from '../../idioms/added-arguments.js'
import {PUBLIC_ACCESS} from '../../idioms/public-access.js'
import type {Revisions} from '../../revision.js'

export const revisions: Revisions = {
  key_vault: {
    body: {'properties.publicNetworkAccess': PUBLIC_ACCESS},
    earlierDefaults: addedIn('3.19.0', 'public_network_access_enabled'),
  },
}
