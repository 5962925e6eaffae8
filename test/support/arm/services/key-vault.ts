import {generateKeyPairSync} from 'node:crypto'

import type {Json, JsonObject} from '../../../../src/model/json/json.js'
import {at, objectsAt, textAt} from '../document.js'
import {failure, guidFor, ok, type Reply, type Request, type Resource, type Service} from '../service.js'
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
function itemId(request: Request, store: Store): string {
  const vault = store.ofType(VAULTS).find(({name}) => uriOf(name) === `https://${request.host}/`)
  return `${vault?.id}${request.path.split('/').slice(0, 3).join('/')}`
}

function addPolicies({path, body}: Request, store: Store): Reply {
  const id = path.replace(/\/accessPolicies\/add$/i, '')
  const accessPolicies = [store.get(id), body].flatMap((source) => objectsAt(source, 'properties.accessPolicies'))
  store.patch(id, {properties: {accessPolicies}})
  return ok(body)
}

function readSecret(request: Request, store: Store): Reply {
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

function setSecret(request: Request, store: Store): Reply {
  const {value = '', contentType, attributes, tags} = request.body
  store.dataPlane.set(store.put(itemId(request, store), {tags, properties: {value, contentType, attributes}}).id, value)
  return readSecret(request, store)
}

function publicPartOf(key: Resource): JsonObject {
  const crv = textAt(key, 'properties.curveName')
  if (crv) return {...generateKeyPairSync('ec', {namedCurve: crv}).publicKey.export({format: 'jwk'})}
  const modulus = Buffer.alloc(Number(at(key, 'properties.keySize')) / 8, 0xc1)
  return {n: modulus.toString('base64url'), e: 'AQAB'}
}

function readKey(request: Request, store: Store): Reply {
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

function createKey(request: Request, store: Store): Reply {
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

function setRotation(request: Request, store: Store): Reply {
  const rotationPolicy = withActions(request.body, (type) => type.toLowerCase())
  store.patch(itemId(request, store), {properties: {rotationPolicy}})
  return readKey(request, store)
}

export default {
  types: {
    [VAULTS]: {
      defaults: {properties: {enableRbacAuthorization: false, softDeleteRetentionInDays: 90}},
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
    {method: 'PUT', path: /\/Microsoft\.KeyVault\/vaults\/[^/]+\/accessPolicies\/add$/i, answer: addPolicies},
    {
      method: 'DELETE',
      path: /\/Microsoft\.KeyVault\/vaults\/[^/]+\/(keys|secrets)\/[^/]+$/i,
      answer: () => failure(405, 'DeleteNotSupported', 'The resource type does not support delete operation.'),
    },
    {host, method: 'GET', path: /^\/secrets\//, answer: readSecret},
    {host, method: 'PUT', path: /^\/secrets\//, answer: setSecret},
    {host, method: 'GET', path: /^\/keys\//, answer: readKey},
    {host, method: 'POST', path: /^\/keys\/[^/]+\/create$/, answer: createKey},
    {host, method: 'PUT', path: /^\/keys\/[^/]+\/rotationpolicy$/, answer: setRotation},
  ],
} satisfies Service
