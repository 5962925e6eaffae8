import type {Entries} from '../entry.js'
import {APP_SERVICE} from './app-service.js'
import {AUTHORIZATION} from './authorization.js'
import {BASTION} from './bastion.js'
import {COGNITIVE_SERVICES} from './cognitive-services.js'
import {COMPUTE} from './compute.js'
import {CONTAINER_APPS} from './container-apps.js'
import {CONTAINER_REGISTRY} from './container-registry.js'
import {DATA_PROTECTION} from './data-protection.js'
import {DNS} from './dns.js'
import {EVENT_HUBS} from './event-hubs.js'
import {IDENTITY} from './identity.js'
import {KEY_VAULT} from './key-vault.js'
import {KUBERNETES} from './kubernetes.js'
import {LOAD_BALANCER} from './load-balancer.js'
import {MONITOR} from './monitor.js'
import {NETWORK_INTERFACE} from './network-interface.js'
import {NETWORK_SECURITY} from './network-security.js'
import {NGINX} from './nginx.js'
import {POSTGRESQL} from './postgresql.js'
import {PRIVATE_DNS} from './private-dns.js'
import {PRIVATE_LINK} from './private-link.js'
import {PUBLIC_IP} from './public-ip.js'
import {RECOVERY_SERVICES} from './recovery-services.js'
import {RESOURCES} from './resources.js'
import {ROUTES} from './routes.js'
import {SEARCH} from './search.js'
import {SERVICE_BUS} from './service-bus.js'
import {SQL} from './sql.js'
import {STORAGE} from './storage.js'
import {VIRTUAL_NETWORK} from './virtual-network.js'

export const SERVICES: readonly Entries[] = [
  APP_SERVICE,
  AUTHORIZATION,
  BASTION,
  COGNITIVE_SERVICES,
  COMPUTE,
  CONTAINER_APPS,
  CONTAINER_REGISTRY,
  DATA_PROTECTION,
  DNS,
  EVENT_HUBS,
  IDENTITY,
  KEY_VAULT,
  KUBERNETES,
  LOAD_BALANCER,
  MONITOR,
  NETWORK_INTERFACE,
  NETWORK_SECURITY,
  NGINX,
  POSTGRESQL,
  PRIVATE_DNS,
  PRIVATE_LINK,
  PUBLIC_IP,
  RECOVERY_SERVICES,
  RESOURCES,
  ROUTES,
  SEARCH,
  SERVICE_BUS,
  SQL,
  STORAGE,
  VIRTUAL_NETWORK,
]
