import {generateKeyPairSync} from 'node:crypto'

import type {Json, JsonObject} from '../../model/json/json.js'
import {at, objectsAt, textAt} from '../document.js'
import {
  type ArmRequest,
  type EmulatedService,
  failure,
  guidFor,
  ok,
  type Reply,
  type Resource,
  type ResourceEffect,
} from '../service.js'
import type {Store} from '../store.js'

const VAULTS = 'Microsoft.KeyVault/vaults'
const host = /\.vault\.localhost$/

const uriOf = (vault: string) => `https://${vault.toLowerCase()}.vault.localhost/`

/** Of a key or a secret, whose version never changes here. */
function urisOf({id}: Resource, noun: string): JsonObject {
  const [vault = '', collection, name] = id.split('/').slice(-3)
  const uri = `${uriOf(vault)}${collection}/${name}`
  const version = guidFor(id, 'version').replaceAll('-', '')
  return {properties: {[`${noun}Uri`]: uri, [`${noun}UriWithVersion`]: `${uri}/${version}`}}
}

/** The ARM id of the key or secret that a data-plane request is about. */
function itemId(request: ArmRequest, store: Store): string {
  const vault = store.ofType(VAULTS).find(({name}) => uriOf(name) === `https://${request.host}/`)
  return `${vault?.id}${request.path.split('/').slice(0, 3).join('/')}`
}

function writePolicies({path, body}: ArmRequest, store: Store): Reply {
  const id = path.replace(/\/accessPolicies\/\w+$/i, '')
  const [held = [], given = []] = [store.get(id), body].map((source) => objectsAt(source, 'properties.accessPolicies'))
  const holderOf = (policy: JsonObject) => `${policy.objectId} ${policy.applicationId ?? ''}`.toLowerCase()
  const others = held.filter((policy) => !given.map(holderOf).includes(holderOf(policy)))
  const accessPolicies = [...(/add$/i.test(path) ? held : others), ...(/remove$/i.test(path) ? [] : given)]
  store.patch(id, {properties: {accessPolicies}})
  return ok(body)
}

function readSecret(request: ArmRequest, store: Store): Reply {
  const secret = store.get(itemId(request, store))
  if (!secret) return failure(404, 'SecretNotFound', 'There is no such secret.')
  const property = (name: string) => at(secret, `properties.${name}`)
  return ok({
    id: property('secretUriWithVersion'),
    value: store.dataPlane.get(secret.id),
    contentType: property('contentType'),
    attributes: property('attributes'),
    tags: secret.tags,
  })
}

function setSecret(request: ArmRequest, store: Store): Reply {
  const {value = '', contentType, attributes, tags} = request.body
  store.dataPlane.set(store.put(itemId(request, store), {tags, properties: {value, contentType, attributes}}).id, value)
  return readSecret(request, store)
}

function publicPartOf(key: Resource): JsonObject {
  const crv = textAt(key, 'properties.curveName')
  if (crv) return generateKeyPairSync('ec', {namedCurve: crv}).publicKey.export({format: 'jwk'}) as JsonObject
  const modulus = Buffer.alloc(Number(at(key, 'properties.keySize')) / 8, 0xc1)
  return {n: modulus.toString('base64url'), e: 'AQAB'}
}

function readKey(request: ArmRequest, store: Store): Reply {
  const key = store.get(itemId(request, store))
  if (!key) return failure(404, 'KeyNotFound', 'There is no such key.')
  const property = (name: string) => at(key, `properties.${name}`)
  if (request.path.endsWith('/rotationpolicy')) return ok(withActions(property('rotationPolicy') ?? {}, capitalised))
  return ok({
    key: {kid: property('keyUriWithVersion'), kty: property('kty'), key_ops: property('keyOps'), ...publicPartOf(key)},
    attributes: property('attributes'),
    tags: key.tags,
  })
}

function createKey(request: ArmRequest, store: Store): Reply {
  const {kty, key_ops: keyOps, key_size: keySize, crv: curveName, attributes, tags} = request.body
  store.put(itemId(request, store), {tags, properties: {kty, keyOps, keySize, curveName, attributes}})
  return readKey(request, store)
}

const capitalised = (word: string) => word.replace(/^./, (first) => first.toUpperCase())

/** The data plane spells an action `Rotate`, and ARM `rotate`. */
function withActions(policy: Json, spell: (type: string) => string): JsonObject {
  const lifetimeActions = objectsAt(policy, 'lifetimeActions').map((item) => ({
    ...item,
    action: {type: spell(textAt(item, 'action.type') ?? '')},
  }))
  return {attributes: at(policy, 'attributes'), lifetimeActions}
}

function setRotation(request: ArmRequest, store: Store): Reply {
  const rotationPolicy = withActions(request.body, (type) => type.toLowerCase())
  store.patch(itemId(request, store), {properties: {rotationPolicy}})
  return readKey(request, store)
}

/** Where a deleted vault waits to be purged or recovered. */
function deletedId({id, name, location}: Resource): string {
  return id.replace(/resourceGroups\/.*/i, `providers/Microsoft.KeyVault/locations/${location}/deletedVaults/${name}`)
}

function softDelete(vault: Resource, store: Store): void {
  const {id: vaultId, location} = vault
  const purgeProtectionEnabled = at(vault, 'properties.enablePurgeProtection')
  const dates = {deletionDate: '2026-01-01T00:00:00Z', scheduledPurgeDate: '2026-04-01T00:00:00Z'}
  store.make(deletedId(vault), {properties: {vaultId, location, purgeProtectionEnabled, ...dates}})
}

function purge({path}: ArmRequest, store: Store): Reply {
  const deleted = store.get(path.replace(/\/purge$/i, ''))
  if (!deleted) return failure(404, 'DeletedVaultNotFound', 'There is no such deleted vault.')
  if (at(deleted, 'properties.purgeProtectionEnabled')) {
    return failure(405, 'MethodNotAllowed', 'The vault is protected from purges.')
  }
  store.delete(deleted.id)
  return ok({})
}

function refuseVault({before, after, request}: ResourceEffect, _: Store, earlier: Store): Reply | undefined {
  if (!after) return undefined
  const isRecovery = /^recover$/i.test(textAt(request.body, 'properties.createMode') ?? '')
  if (!before && !isRecovery && earlier.get(deletedId(after))) {
    return failure(409, 'ConflictError', 'A vault with the same name already exists in deleted state.')
  }
  const protection = 'properties.enablePurgeProtection'
  const lifts = at(before, protection) === true && at(request.body, protection) === false
  return lifts ? failure(400, 'BadRequest', 'Purge protection cannot be turned off.') : undefined
}

function deleteItem(request: ArmRequest, store: Store): Reply {
  const reply = request.path.startsWith('/keys/') ? readKey(request, store) : readSecret(request, store)
  store.delete(itemId(request, store))
  return reply
}

export default {
  types: {
    [VAULTS]: {
      written: (vault, store) => store.delete(deletedId(vault)),
      deleted: softDelete,
      needs: ['properties.networkAcls.virtualNetworkRules.id'],
      fixed: ['properties.softDeleteRetentionInDays'],
      whenFixed: [400, 'BadRequest'],
      refuses: refuseVault,
      defaults: {properties: {enableRbacAuthorization: false, enableSoftDelete: true, softDeleteRetentionInDays: 90}},
      computed: ({name}) => ({properties: {vaultUri: uriOf(name)}}),
      writeOnly: ['properties.createMode'],
    },
    [`${VAULTS}/keys`]: {computed: (key) => urisOf(key, 'key')},
    [`${VAULTS}/secrets`]: {
      defaults: {properties: {attributes: {enabled: true}}},
      computed: (secret) => urisOf(secret, 'secret'),
      writeOnly: ['properties.value'],
    },
  },
  routes: [
    {
      method: 'PUT',
      path: /\/Microsoft\.KeyVault\/vaults\/[^/]+\/accessPolicies\/(add|remove|replace)$/i,
      answer: writePolicies,
    },
    {method: 'POST', path: /\/deletedVaults\/[^/]+\/purge$/i, answer: purge},
    {
      method: 'DELETE',
      path: /\/Microsoft\.KeyVault\/vaults\/[^/]+\/(keys|secrets)\/[^/]+$/i,
      answer: () => failure(405, 'DeleteNotSupported', 'The resource type does not support delete operation.'),
    },
    // A deleted key or secret is not kept, so its purge has nothing to do.
    {host, method: 'DELETE', path: /^\/(keys|secrets)\//, answer: deleteItem},
    {host, method: 'DELETE', path: /^\/deleted(keys|secrets)\//, answer: () => ({status: 204})},
    {host, method: 'GET', path: /^\/secrets\//, answer: readSecret},
    {host, method: 'PUT', path: /^\/secrets\//, answer: setSecret},
    {host, method: 'GET', path: /^\/keys\//, answer: readKey},
    {host, method: 'POST', path: /^\/keys\/[^/]+\/create$/, answer: createKey},
    {host, method: 'PUT', path: /^\/keys\/[^/]+\/rotationpolicy$/, answer: setRotation},
  ],
} satisfies EmulatedService
