// As in Azure, what is made through an account's own endpoints is also an ARM resource.
// The statuses are those that azurerm's client demands (jackofallops/giovanni, storage/2023-11-03).
import {isJsonObject, type JsonObject} from '../../model/json/json.js'
import {at, objectsAt, textAt} from '../document.js'
import {type ArmRequest, type EmulatedRoute, type EmulatedService, ok, type Reply, type Resource} from '../service.js'
import type {Store} from '../store.js'

const COLLECTIONS: Readonly<Record<string, string>> = {
  blob: 'blobServices/default/containers',
  file: 'fileServices/default/shares',
  queue: 'queueServices/default/queues',
  table: 'tableServices/default/tables',
}

const META = 'x-ms-meta-'
const NOT_FOUND: Reply = {status: 404, body: '<Error><Code>ResourceNotFound</Code><Message>None</Message></Error>'}

/** By header, the ARM property that it stands for, and how the header's text is read. */
const HEADERS: Readonly<Record<string, readonly [string, (text: string) => boolean | number | string]>> = {
  'x-ms-access-tier': ['accessTier', String],
  'x-ms-blob-public-access': ['publicAccess', (level) => level.replace(/^./, (first) => first.toUpperCase())],
  'x-ms-default-encryption-scope': ['defaultEncryptionScope', String],
  'x-ms-deny-encryption-scope-override': ['denyEncryptionScopeOverride', (text) => text === 'true'],
  'x-ms-enabled-protocols': ['enabledProtocols', String],
  'x-ms-share-quota': ['shareQuota', Number],
}

function idOf({host}: ArmRequest, name: string, store: Store): string {
  const [accountName, service = ''] = host.split('.')
  const account = store.ofType('Microsoft.Storage/storageAccounts').find((found) => found.name === accountName)
  return `${account?.id}/${COLLECTIONS[service]}/${name}`
}

function propertiesFrom({headers, host}: ArmRequest): JsonObject {
  const given = Object.entries(headers).filter(([, value]) => value)
  const metadata = given.filter(([key]) => key.startsWith(META)).map(([key, value]) => [key.slice(META.length), value])
  const known = given.flatMap(([key, value]) => (HEADERS[key] ? [[HEADERS[key][0], HEADERS[key][1](`${value}`)]] : []))
  return {
    publicAccess: host.includes('.blob.') ? 'None' : undefined,
    metadata: Object.fromEntries(metadata),
    ...Object.fromEntries(known),
  }
}

function headersOf(resource: Resource): Record<string, string> {
  const metadata = at(resource, 'properties.metadata')
  const known = Object.entries(HEADERS).flatMap(([header, [property]]) => {
    const value = at(resource, `properties.${property}`)
    if (value === undefined || value === 'None') return []
    return [[header, property === 'publicAccess' ? `${value}`.toLowerCase() : `${value}`]]
  })
  const own = Object.entries(isJsonObject(metadata) ? metadata : {}).map(([key, value]) => [META + key, value])
  return Object.fromEntries([...known, ...own])
}

function identifiersFrom(xml: string): JsonObject[] {
  return [...xml.matchAll(/<SignedIdentifier>.*?<\/SignedIdentifier>/gs)].map(([item]) => {
    const text = (tag: string) => new RegExp(`<${tag}>([^<]+)<`).exec(item)?.[1]
    const accessPolicy = {startTime: text('Start'), expiryTime: text('Expiry'), permission: text('Permission')}
    return {id: text('Id'), accessPolicy}
  })
}

function identifiersOf(resource: Resource): string {
  const items = objectsAt(resource, 'properties.signedIdentifiers').map((item) => {
    const element = (tag: string, key: string) => `<${tag}>${textAt(item, `accessPolicy.${key}`) ?? ''}</${tag}>`
    const policy = element('Start', 'startTime') + element('Expiry', 'expiryTime') + element('Permission', 'permission')
    return `<SignedIdentifier><Id>${item.id}</Id><AccessPolicy>${policy}</AccessPolicy></SignedIdentifier>`
  })
  return `<SignedIdentifiers>${items.join('')}</SignedIdentifiers>`
}

/** A request with a `comp` sets that one part, and leaves the rest. */
function partFrom(request: ArmRequest, part: string): JsonObject {
  const {metadata, publicAccess, ...others} = propertiesFrom(request)
  if (part === 'acl') return {publicAccess, signedIdentifiers: identifiersFrom(request.text)}
  return part === 'metadata' ? {metadata} : others
}

const doneStatus = ({host}: ArmRequest, status: number): number => (/\.(queue|table)\./.test(host) ? 204 : status)

function write(request: ArmRequest, store: Store): Reply {
  const id = idOf(request, request.path.slice(1), store)
  const part = request.query.get('comp')
  if (part === null) store.put(id, {properties: propertiesFrom(request)})
  else store.patch(id, {properties: partFrom(request, part)})
  return {status: part === null ? 201 : doneStatus(request, 200), body: ''}
}

const tableIn = ({path}: ArmRequest) => /^\/Tables\('(.*)'\)$/.exec(path)?.[1]

function remove(request: ArmRequest, store: Store): Reply {
  store.delete(idOf(request, tableIn(request) ?? request.path.slice(1), store))
  return {status: doneStatus(request, 202), body: ''}
}

function read(request: ArmRequest, store: Store): Reply {
  const table = tableIn(request)
  const resource = store.get(idOf(request, table ?? request.path.slice(1), store))
  if (!resource) return NOT_FOUND
  if (table) return ok({TableName: table})
  return {
    status: 200,
    body: request.query.get('comp') === 'acl' ? identifiersOf(resource) : '',
    headers: headersOf(resource),
  }
}

function createTable(request: ArmRequest, store: Store): Reply {
  store.put(idOf(request, `${request.body.TableName}`, store), {})
  return {status: 204, body: ''}
}

const host = /\.(blob|file|queue|table)\.core\.localhost$/

const routes: EmulatedRoute[] = [
  {host, method: 'GET', path: /^\/$/, answer: () => ok('<StorageServiceProperties></StorageServiceProperties>')},
  {host, method: 'POST', path: /^\/Tables$/, answer: createTable},
  {host, method: 'PUT', path: /^\/[^/]+$/, answer: write},
  {host, method: 'GET', path: /^\/[^/]+$/, answer: read},
  {host, method: 'DELETE', path: /^\/[^/]+$/, answer: remove},
]

export default {routes} satisfies EmulatedService
