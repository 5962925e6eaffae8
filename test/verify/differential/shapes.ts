import type {Json, JsonObject} from '../../../src/model/json/json.js'
import {GUID} from '../../support/index.js'
import type {Dice} from './dice.js'

export const GROUP = `/subscriptions/${GUID}/resourceGroups/rg`
export const NETWORK = `${GROUP}/providers/Microsoft.Network/virtualNetworks/vnet`
export const ACCOUNT = `${GROUP}/providers/Microsoft.Storage/storageAccounts/account`

/** One setting of a body. A `word` is from a fixed set, and `items` are objects that `key` tells apart. */
export interface Field {
  readonly path: string
  readonly kind: 'text' | 'word' | 'flag' | 'link' | 'map' | 'list' | 'items' | 'identity'
  readonly key?: string
  readonly make: (dice: Dice) => Json
}

export interface Shape {
  readonly type: string
  readonly parent: string
  /** Undefined for a type that azapi has no definition of, and so cannot move. */
  readonly azurerm?: string
  readonly location?: string
  /** What the type requires. */
  readonly fixed?: object
  /** The value that the later edit changes. No other part of a case touches it. */
  readonly edit: {readonly path: string; readonly from: string; readonly to: string}
  readonly fields: readonly Field[]
}

/** A user's own keys, spelled like a server's fields and like the names of enumerations and sets. */
const KEYS = ['createdBy', 'etag', 'provisioningState', 'resourceGuid', 'type', 'id', 'status', 'mode', 'zones', 'team']
const TEXTS = ['Alpha', 'Bravo', 'Succeeded', 'Disabled', 'None', 'Default']

const count = (dice: Dice) => 1 + dice.below(3)
const text = (path): Field => ({path, kind: 'text', make: (dice) => dice.pick(TEXTS.slice(0, 3))})
const word = (path, ...words): Field => ({path, kind: 'word', make: (dice) => dice.pick(words)})
const flag = (path): Field => ({path, kind: 'flag', make: () => true})
const list = (path): Field => ({path, kind: 'list', make: (dice) => dice.some(TEXTS, 1 + count(dice))})

const link = (path, type): Field => ({
  path,
  kind: 'link',
  make: (dice) => ({id: `${GROUP}/providers/${type}/${dice.pick(['one', 'two'])}`}),
})

const map = (path, valueOf = (each: string): Json => each): Field => ({
  path,
  kind: 'map',
  make: (dice) => Object.fromEntries(dice.some(KEYS, count(dice)).map((key) => [key, valueOf(dice.pick(TEXTS))])),
})

const items = (path, key, keys: string[], rest: (dice: Dice) => JsonObject): Field => ({
  path,
  kind: 'items',
  key,
  make: (dice) => dice.some(keys, count(dice)).map((each) => ({[key]: each, ...rest(dice)})),
})

const NAMES = ['a', 'b', 'c', 'd']
const identityId = (name) => `${GROUP}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/${name}`

const identity: Field = {
  path: 'identity',
  kind: 'identity',
  make: (dice) =>
    dice.chance(50)
      ? {type: 'SystemAssigned'}
      : {type: 'UserAssigned', userAssignedIdentities: {[identityId(dice.pick(NAMES))]: {}}},
}

export const SHAPES: readonly Shape[] = [
  {
    type: 'Microsoft.Logic/workflows@2019-05-01',
    parent: GROUP,
    azurerm: 'azurerm_logic_app_workflow',
    location: 'westeurope',
    edit: {path: 'properties.definition.contentVersion', from: '1.0.0.0', to: '2.0.0.0'},
    fields: [
      map('tags'),
      identity,
      word('properties.state', 'Completed', 'Suspended'),
      link('properties.integrationAccount', 'Microsoft.Logic/integrationAccounts'),
      map('properties.parameters', (value) => ({value})),
      map('properties.definition.outputs'),
      text('properties.definition.kind'),
      list('properties.definition.actions'),
    ],
  },
  {
    type: 'Microsoft.Insights/actionGroups@2023-01-01',
    parent: GROUP,
    azurerm: 'azurerm_monitor_action_group',
    location: 'global',
    fixed: {enabled: true},
    edit: {path: 'properties.groupShortName', from: 'first', to: 'second'},
    fields: [
      map('tags'),
      items('properties.emailReceivers', 'name', NAMES, (dice) => ({emailAddress: `${dice.pick(TEXTS)}@example.com`})),
      items('properties.armRoleReceivers', 'name', NAMES, (dice) => ({roleId: dice.pick(TEXTS)})),
    ],
  },
  {
    type: 'Microsoft.Storage/storageAccounts/blobServices/containers@2025-01-01',
    parent: `${ACCOUNT}/blobServices/default`,
    azurerm: 'azurerm_storage_container',
    edit: {path: 'properties.defaultEncryptionScope', from: 'first', to: 'second'},
    fields: [
      map('properties.metadata'),
      word('properties.publicAccess', 'Blob', 'Container'),
      flag('properties.enableNfsV3AllSquash'),
    ],
  },
  {
    type: 'Microsoft.Network/virtualNetworks/subnets@2024-07-01',
    parent: NETWORK,
    azurerm: 'azurerm_subnet',
    edit: {path: 'properties.addressPrefix', from: '10.0.1.0/24', to: '10.0.2.0/24'},
    fields: [
      link('properties.routeTable', 'Microsoft.Network/routeTables'),
      link('properties.networkSecurityGroup', 'Microsoft.Network/networkSecurityGroups'),
      items(
        'properties.serviceEndpoints',
        'service',
        ['Microsoft.Sql', 'Microsoft.Web', 'Microsoft.KeyVault'],
        () => ({}),
      ),
    ],
  },
  {
    type: 'Contoso.Widgets/widgets@2024-01-01',
    parent: GROUP,
    location: 'westeurope',
    edit: {path: 'properties.edition', from: 'first', to: 'second'},
    fields: [
      map('tags'),
      identity,
      text('properties.mode'),
      flag('properties.locked'),
      map('properties.labels'),
      list('properties.ports'),
      items('properties.parts', 'name', NAMES, (dice) => ({kind: dice.pick(TEXTS)})),
      items('properties.slots', 'slot', NAMES, (dice) => ({state: dice.pick(TEXTS)})),
    ],
  },
]
