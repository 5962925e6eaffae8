import type {Service} from '../service.js'
import * as alerts from './alerts/index.js'
import * as apiManagement from './api-management/index.js'
import * as appConfiguration from './app-configuration/index.js'
import * as appService from './app-service/index.js'
import * as applicationLoadBalancer from './application-load-balancer/index.js'
import * as authorization from './authorization/index.js'
import * as automation from './automation/index.js'
import * as batch from './batch/index.js'
import * as budgets from './budgets/index.js'
import * as cognitiveServices from './cognitive-services/index.js'
import * as communication from './communication/index.js'
import * as compute from './compute/index.js'
import * as containerApps from './container-apps/index.js'
import * as containerRegistry from './container-registry/index.js'
import * as cosmosDb from './cosmos-db/index.js'
import * as dataCollection from './data-collection/index.js'
import * as dataFactory from './data-factory/index.js'
import * as dataProtection from './data-protection/index.js'
import * as databricks from './databricks/index.js'
import * as dns from './dns/index.js'
import * as domainServices from './domain-services/index.js'
import * as eventGrid from './event-grid/index.js'
import * as eventHubs from './event-hubs/index.js'
import * as frontDoor from './front-door/index.js'
import * as hpcCache from './hpc-cache/index.js'
import * as identity from './identity/index.js'
import * as iotCentral from './iot-central/index.js'
import * as iotHub from './iot-hub/index.js'
import * as keyVault from './key-vault/index.js'
import * as kubernetes from './kubernetes/index.js'
import * as kusto from './kusto/index.js'
import * as logicApps from './logic-apps/index.js'
import * as maintenance from './maintenance/index.js'
import * as marketplace from './marketplace/index.js'
import * as monitor from './monitor/index.js'
import * as mysql from './mysql/index.js'
import * as netapp from './netapp/index.js'
import * as network from './network/index.js'
import * as nginx from './nginx/index.js'
import * as paloAlto from './palo-alto/index.js'
import * as portal from './portal/index.js'
import * as postgresql from './postgresql/index.js'
import * as privateLinkService from './private-link-service/index.js'
import * as recoveryServices from './recovery-services/index.js'
import * as redis from './redis/index.js'
import * as resources from './resources/index.js'
import * as search from './search/index.js'
import * as security from './security/index.js'
import * as serviceBus from './service-bus/index.js'
import * as serviceFabric from './service-fabric/index.js'
import * as signalr from './signalr/index.js'
import * as springApps from './spring-apps/index.js'
import * as sql from './sql/index.js'
import * as storage from './storage/index.js'
import * as streamAnalytics from './stream-analytics/index.js'
import * as synapse from './synapse/index.js'
import * as virtualDesktop from './virtual-desktop/index.js'
import * as vmware from './vmware/index.js'

export const SERVICES: readonly Service[] = [
  alerts,
  apiManagement,
  appConfiguration,
  appService,
  applicationLoadBalancer,
  authorization,
  automation,
  batch,
  budgets,
  cognitiveServices,
  communication,
  compute,
  containerApps,
  containerRegistry,
  cosmosDb,
  dataCollection,
  dataFactory,
  dataProtection,
  databricks,
  dns,
  domainServices,
  eventGrid,
  eventHubs,
  frontDoor,
  hpcCache,
  identity,
  iotCentral,
  iotHub,
  keyVault,
  kubernetes,
  kusto,
  logicApps,
  maintenance,
  marketplace,
  monitor,
  mysql,
  netapp,
  network,
  nginx,
  paloAlto,
  portal,
  postgresql,
  privateLinkService,
  recoveryServices,
  redis,
  resources,
  search,
  security,
  serviceBus,
  serviceFabric,
  signalr,
  springApps,
  sql,
  storage,
  streamAnalytics,
  synapse,
  virtualDesktop,
  vmware,
]
