import {armKey, parseArmId} from '../model/arm-id.js'
import {isJsonList, isJsonObject, type Json, type JsonObject} from '../model/json/json.js'
import {answer, ARM_HOST} from './answer.js'
import {objectsAt, textAt} from './document.js'
import type {Emulator, LoggedRequest} from './emulator.js'
import {type ArmRequest, GUID, guidFor} from './service.js'
import {loadServices} from './services.js'
import {type Store, topOf} from './store.js'

const ROLES = 'Microsoft.Authorization/roleDefinitions'
const SECRETS = 'microsoft.keyvault/vaults/secrets'
const RANGE = '10.255.0.0/24'

/** By ARM type, the least that azurerm needs in order to read one. */
const BODIES: Readonly<Partial<Record<string, JsonObject>>> = {
  'microsoft.containerregistry/registries': {sku: {name: 'Premium'}},
  'microsoft.keyvault/vaults': {properties: {tenantId: GUID, sku: {family: 'A', name: 'standard'}}},
  'microsoft.keyvault/vaults/keys': {properties: {kty: 'RSA', keySize: 2048, keyOps: ['unwrapKey', 'wrapKey']}},
  'microsoft.network/virtualnetworks': {properties: {addressSpace: {addressPrefixes: [RANGE]}}},
  'microsoft.network/virtualnetworks/subnets': {properties: {addressPrefix: RANGE}},
  'microsoft.operationalinsights/workspaces': {properties: {sku: {name: 'PerGB2018'}}},
  'microsoft.storage/storageaccounts': {kind: 'StorageV2', sku: {name: 'Standard_LRS', tier: 'Standard'}},
  'microsoft.web/serverfarms': {kind: 'linux', sku: {name: 'P1v3'}, properties: {reserved: true}},
}

/** Passes the usual rules for a password, since that is what a secret most often is. */
const SECRET = 'Made-up-4-a-rehearsal'

/** What a deployment only reads or names, such as an existing subnet. It is taken to have been there before. */
export class MadeUp {
  readonly #bodies = new Map<string, JsonObject>()
  readonly #store: Store
  #isOpen = true

  constructor(private readonly emulator: Emulator) {
    this.#store = emulator.store
    emulator.intercept({method: 'GET', path: /\/roleDefinitions$/i, answer: (request) => this.#role(request)})
  }

  get ids(): string[] {
    return [...this.#bodies.keys()].sort()
  }

  /** As `ids`, but a role goes by its name. */
  get names(): string[] {
    return this.ids.map((id) => {
      const role = textAt(this.#bodies.get(id), 'properties.roleName')
      return role === undefined ? id : `the role "${role}"`
    })
  }

  /**
   * For each error, the last thing that it names and that a read did not find. Returns whether there was any.
   * What a provider went on to write is its own: it only checked that the name was free.
   */
  missedBy(errors: readonly string[]): boolean {
    const {requests, writes} = this.emulator
    const written = new Set(writes.map((request) => armKey(this.#idOf(request))))
    const missed = requests
      .filter(({method, status}) => method === 'GET' && status === 404)
      .map((request) => this.#idOf(request))
      .filter((id) => !written.has(armKey(id)) && !this.#store.get(id))
    const {size} = this.#bodies
    for (const error of errors) {
      const id = missed.findLast((one) => error.toLowerCase().includes(armKey(parseArmId(one)?.name ?? one)))
      if (id) this.#make(id)
    }
    return this.#bodies.size > size
  }

  /** Adds what the deployed bodies name or lie in, since converted code may look that up. Nothing is made up later. */
  close(): void {
    const named = [...this.#store.provenance].flatMap(([key, {sent}]) => [
      parseArmId(this.#store.get(key)?.id ?? '')?.parentId ?? '',
      ...textsIn(sent),
    ])
    // A part of a deployed resource, such as a balancer's frontend, is no resource of its own.
    const isForeign = (id: string): boolean => !this.#store.get(topOf(id)) || this.#bodies.has(topOf(id))
    for (const id of named) if (/^\/subscriptions\/[^/]+\/resourceGroups\//i.test(id) && isForeign(id)) this.#make(id)
    this.#isOpen = false
  }

  /** Puts all of it in the store again, as it was first made. */
  replay(): void {
    for (const [id, body] of this.#bodies) this.#put(id, body)
  }

  #make(id: string): void {
    const parsed = parseArmId(id)
    if (!parsed || this.#store.get(id) || !/^\/.+\/.+\/.+\//.test(id)) return
    this.#make(parsed.parentId)
    // Its parent may have brought it.
    if (this.#store.get(id)) return
    this.#add(id, {...(topOf(id) === '' && {location: 'westeurope'}), ...BODIES[armKey(parsed.type)]})
  }

  #role(request: ArmRequest): undefined {
    const roleName = /roleName eq '(.*)'/i.exec(request.query.get('$filter') ?? '')?.[1]
    if (!this.#isOpen || !roleName) return
    if (objectsAt(answer(request, this.#store, loadServices().routes).body, 'value').length > 0) return
    this.#add(`/subscriptions/${GUID}/providers/${ROLES}/${guidFor(roleName, 'role')}`, {
      properties: {roleName, type: 'BuiltInRole'},
    })
  }

  #add(id: string, body: JsonObject): void {
    this.#bodies.set(id, body)
    this.#put(id, body)
  }

  #put(id: string, body: JsonObject): void {
    const made = this.#store.make(id, body)
    if (armKey(made.type) === SECRETS) this.#store.dataPlane.set(made.id, SECRET)
  }

  /** A vault's keys and secrets are kept as its children. */
  #idOf({host, path}: LoggedRequest): string {
    if (host === ARM_HOST) return path
    const vault = this.#store
      .ofType('Microsoft.KeyVault/vaults')
      .find(({name}) => host === `${armKey(name)}.vault.localhost`)
    const [item] = /^\/(keys|secrets)\/[^/]+/.exec(path) ?? []
    return vault && item ? vault.id + item : host + path
  }
}

/** Keys too, since identities are listed as those. */
function textsIn(value: Json | undefined): string[] {
  if (isJsonList(value)) return value.flatMap(textsIn)
  if (isJsonObject(value)) return [...Object.keys(value), ...Object.values(value).flatMap(textsIn)]
  return typeof value === 'string' ? [value] : []
}
