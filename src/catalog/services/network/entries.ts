import type {Entries} from '../../entry.js'
import {BASTION} from './bastion.js'
import {LOAD_BALANCER} from './load-balancer.js'
import {NETWORK_INTERFACE} from './network-interface.js'
import {NETWORK_SECURITY} from './network-security.js'
import {PRIVATE_LINK} from './private-link.js'
import {PUBLIC_IP} from './public-ip.js'
import {ROUTES} from './routes.js'
import {VIRTUAL_NETWORK} from './virtual-network.js'

export const entries: Entries = {
  ...BASTION,
  ...LOAD_BALANCER,
  ...NETWORK_INTERFACE,
  ...NETWORK_SECURITY,
  ...PRIVATE_LINK,
  ...PUBLIC_IP,
  ...ROUTES,
  ...VIRTUAL_NETWORK,
}
