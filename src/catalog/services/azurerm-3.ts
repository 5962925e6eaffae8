import type {Revisions} from '../revision.js'
import {revisions as appService} from './app-service/azurerm-3.js'
import {revisions as cognitiveServices} from './cognitive-services/azurerm-3.js'
import {revisions as compute} from './compute/azurerm-3.js'
import {revisions as containerApps} from './container-apps/azurerm-3.js'
import {revisions as containerRegistry} from './container-registry/azurerm-3.js'
import {revisions as dataProtection} from './data-protection/azurerm-3.js'
import {revisions as dns} from './dns/azurerm-3.js'
import {revisions as eventHubs} from './event-hubs/azurerm-3.js'
import {revisions as identity} from './identity/azurerm-3.js'
import {revisions as keyVault} from './key-vault/azurerm-3.js'
import {revisions as kubernetes} from './kubernetes/azurerm-3.js'
import {revisions as monitor} from './monitor/azurerm-3.js'
import {revisions as network} from './network/azurerm-3.js'
import {revisions as nginx} from './nginx/azurerm-3.js'
import {revisions as postgresql} from './postgresql/azurerm-3.js'
import {revisions as recoveryServices} from './recovery-services/azurerm-3.js'
import {revisions as search} from './search/azurerm-3.js'
import {revisions as serviceBus} from './service-bus/azurerm-3.js'
import {revisions as sql} from './sql/azurerm-3.js'
import {revisions as storage} from './storage/azurerm-3.js'

/** Each service's `azurerm-3.ts`: how azurerm 3 differs from its entries. */
export const AZURERM_3: readonly Revisions[] = [
  appService,
  cognitiveServices,
  compute,
  containerApps,
  containerRegistry,
  dataProtection,
  dns,
  eventHubs,
  identity,
  keyVault,
  kubernetes,
  monitor,
  network,
  nginx,
  postgresql,
  recoveryServices,
  search,
  serviceBus,
  sql,
  storage,
]
