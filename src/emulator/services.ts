import {readRecorded} from './recorded.js'
import type {EmulatedRoute, EmulatedService, TypeBehaviour} from './service.js'
import appService from './services/app-service.js'
import applicationInsights from './services/application-insights.js'
import authorization from './services/authorization.js'
import automation from './services/automation.js'
import autoscale from './services/autoscale.js'
import budgets from './services/budgets.js'
import cognitiveServices from './services/cognitive-services.js'
import compute from './services/compute.js'
import containerApps from './services/container-apps.js'
import containerRegistry from './services/container-registry.js'
import cosmosDb from './services/cosmos-db.js'
import dataCollection from './services/data-collection.js'
import dataFactory from './services/data-factory.js'
import dataProtection from './services/data-protection.js'
import databricks from './services/databricks.js'
import dns from './services/dns.js'
import eventGrid from './services/event-grid.js'
import frontDoor from './services/front-door.js'
import ipGroup from './services/ip-group.js'
import keyVault from './services/key-vault.js'
import kubernetes from './services/kubernetes.js'
import loadBalancer from './services/load-balancer.js'
import logAnalytics from './services/log-analytics.js'
import maintenance from './services/maintenance.js'
import managedIdentity from './services/managed-identity.js'
import messaging from './services/messaging.js'
import monitor from './services/monitor.js'
import monitorWorkspace from './services/monitor-workspace.js'
import mysql from './services/mysql.js'
import networkInterface from './services/network-interface.js'
import networkWatcher from './services/network-watcher.js'
import nginx from './services/nginx.js'
import postgresql from './services/postgresql.js'
import privateDns from './services/private-dns.js'
import privateLink from './services/private-link.js'
import privateLinkService from './services/private-link-service.js'
import publicIp from './services/public-ip.js'
import recoveryFileShares from './services/recovery-file-shares.js'
import recoveryServices from './services/recovery-services.js'
import redis from './services/redis.js'
import resources from './services/resources.js'
import search from './services/search.js'
import sql from './services/sql.js'
import storage from './services/storage.js'
import storageDataPlane from './services/storage-data-plane.js'
import virtualDesktop from './services/virtual-desktop.js'
import virtualNetwork from './services/virtual-network.js'

export interface Services {
  /** By ARM type, in lower case. */
  readonly types: ReadonlyMap<string, TypeBehaviour & {readonly file?: string}>
  readonly routes: readonly (EmulatedRoute & {readonly file: string})[]
}

/** By the name of each file in `services/`. */
export const SERVICES: Readonly<Record<string, EmulatedService>> = {
  'app-service.ts': appService,
  'application-insights.ts': applicationInsights,
  'authorization.ts': authorization,
  'automation.ts': automation,
  'autoscale.ts': autoscale,
  'budgets.ts': budgets,
  'cognitive-services.ts': cognitiveServices,
  'compute.ts': compute,
  'container-apps.ts': containerApps,
  'container-registry.ts': containerRegistry,
  'cosmos-db.ts': cosmosDb,
  'data-collection.ts': dataCollection,
  'data-factory.ts': dataFactory,
  'data-protection.ts': dataProtection,
  'databricks.ts': databricks,
  'dns.ts': dns,
  'event-grid.ts': eventGrid,
  'front-door.ts': frontDoor,
  'ip-group.ts': ipGroup,
  'key-vault.ts': keyVault,
  'kubernetes.ts': kubernetes,
  'load-balancer.ts': loadBalancer,
  'log-analytics.ts': logAnalytics,
  'maintenance.ts': maintenance,
  'managed-identity.ts': managedIdentity,
  'messaging.ts': messaging,
  'monitor.ts': monitor,
  'monitor-workspace.ts': monitorWorkspace,
  'mysql.ts': mysql,
  'network-interface.ts': networkInterface,
  'network-watcher.ts': networkWatcher,
  'nginx.ts': nginx,
  'postgresql.ts': postgresql,
  'private-dns.ts': privateDns,
  'private-link-service.ts': privateLinkService,
  'private-link.ts': privateLink,
  'public-ip.ts': publicIp,
  'recovery-file-shares.ts': recoveryFileShares,
  'recovery-services.ts': recoveryServices,
  'redis.ts': redis,
  'resources.ts': resources,
  'search.ts': search,
  'sql.ts': sql,
  'storage.ts': storage,
  'storage-data-plane.ts': storageDataPlane,
  'virtual-desktop.ts': virtualDesktop,
  'virtual-network.ts': virtualNetwork,
}

export function loadServices(): Services {
  const types = new Map<string, TypeBehaviour & {file?: string}>()
  const routes = []
  for (const [file, service] of Object.entries(SERVICES)) {
    routes.push(...(service.routes ?? []).map((route) => ({...route, file})))
    for (const [type, behaviour] of Object.entries(service.types ?? {})) {
      const other = types.get(type.toLowerCase())
      if (other) throw new Error(`${type} is emulated twice: in ${other.file} and in ${file}`)
      types.set(type.toLowerCase(), {...behaviour, file})
    }
  }
  for (const [type, recorded] of Object.entries(readRecorded())) types.set(type, {...types.get(type), recorded})
  return {types, routes}
}
