import type {Revisions} from '../revision.js'
import {revisions as appService} from './app-service/azurerm-5.js'
import {revisions as compute} from './compute/azurerm-5.js'
import {revisions as containerApps} from './container-apps/azurerm-5.js'
import {revisions as containerRegistry} from './container-registry/azurerm-5.js'
import {revisions as dns} from './dns/azurerm-5.js'
import {revisions as kubernetes} from './kubernetes/azurerm-5.js'
import {revisions as monitor} from './monitor/azurerm-5.js'
import {revisions as network} from './network/azurerm-5.js'
import {revisions as nginx} from './nginx/azurerm-5.js'
import {revisions as recoveryServices} from './recovery-services/azurerm-5.js'
import {revisions as sql} from './sql/azurerm-5.js'
import {revisions as storage} from './storage/azurerm-5.js'

/** Each service's `azurerm-5.ts`: how azurerm 5 differs from its entries. */
export const AZURERM_5: readonly Revisions[] = [
  appService,
  compute,
  containerApps,
  containerRegistry,
  dns,
  kubernetes,
  monitor,
  network,
  nginx,
  recoveryServices,
  sql,
  storage,
]
