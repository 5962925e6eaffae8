import {remembered} from './collections/remembered.js'

/** The id of one Azure Resource Manager resource. Every part keeps the letter case it came in. */
export interface ArmId {
  readonly text: string
  /** Such as `Microsoft.Network/virtualNetworks/subnets`. */
  readonly type: string
  readonly name: string
  /** What azapi calls `parent_id`: the parent resource or the scope; `/` for the tenant. */
  readonly parentId: string
  readonly subscription: string | undefined
}

/** An id is pairs of segments. These are the pairs before its last provider, that provider, and the pairs after it. */
const PROVIDED = /^((?:\/[^/|]+\/[^/|]+)*)\/providers\/([^/|]+)((?:\/[^/|]+\/[^/|]+)*)$/i
const SCOPE = /^(\/subscriptions\/([^/|]+))(?:\/resourcegroups\/([^/|]+))?$/i

/** Undefined for anything but a single ARM id: a URL, ids joined by `|`, a path that ends on a type. */
export function parseArmId(text: string): ArmId | undefined {
  const [, scope, namespace, steps = ''] = PROVIDED.exec(text) ?? []
  if (scope === undefined) return parseScope(text)
  if (steps === '') return undefined
  const nameAt = text.lastIndexOf('/') + 1
  const typeAt = text.lastIndexOf('/', nameAt - 2)
  const isTopLevel = typeAt === text.length - steps.length
  const types = isTopLevel ? text.slice(typeAt, nameAt - 1) : steps.replaceAll(/(\/[^/]+)\/[^/]+/g, '$1')
  const parentId = (isTopLevel ? scope : text.slice(0, typeAt)) || '/'
  return {text, type: `${namespace}${types}`, name: text.slice(nameAt), parentId, subscription: subscriptionIn(text)}
}

function parseScope(text: string): ArmId | undefined {
  const [, parentId, subscription, group] = SCOPE.exec(text) ?? []
  if (parentId === undefined || subscription === undefined) return undefined
  return group === undefined
    ? {text, type: 'Microsoft.Resources/subscriptions', name: subscription, parentId: '/', subscription}
    : {text, type: 'Microsoft.Resources/resourceGroups', name: group, parentId, subscription}
}

const subscriptionIn = (id: string): string | undefined => /^\/subscriptions\/([^/]+)/i.exec(id)?.[1]

/** ARM ignores letter case in ids and types, so both are compared under this key. */
export function armKey(idOrType: string): string {
  return idOrType.toLowerCase()
}

/** The id that azapi forms from a block's `parent_id`, `type` (less its version) and `name`. */
export function joinArmId(parentId: string, type: string, name: string): string {
  const parent = parentId === '/' ? '' : parentId
  if (armKey(type) === 'microsoft.resources/resourcegroups') return `${parent}/resourceGroups/${name}`
  const last = type.lastIndexOf('/')
  return last > type.indexOf('/') ? `${parent}${type.slice(last)}/${name}` : `${parent}/providers/${type}/${name}`
}

interface VersionedType {
  readonly type: string
  readonly apiVersion: string | undefined
}

/** An estate has few types, and asks for one again with each instance. */
const versionedTypes = new Map<string, VersionedType>()

/** Splits azapi's `Microsoft.Network/virtualNetworks@2024-05-01`. */
export function splitVersionedType(versioned: string): VersionedType {
  return remembered(versionedTypes, versioned, () => {
    const [type = '', apiVersion] = versioned.split('@')
    return {type, apiVersion}
  })
}

export function isGuid(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)
}
