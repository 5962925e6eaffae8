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

const SCOPE_TYPES: Record<string, string> = {
  subscriptions: 'Microsoft.Resources/subscriptions',
  'subscriptions/resourcegroups': 'Microsoft.Resources/resourceGroups',
}

/** Undefined for anything but a single ARM id: a URL, ids joined by `|`, a path that ends on a type. */
export function parseArmId(text: string): ArmId | undefined {
  if (!text.startsWith('/') || text.includes('|')) return undefined
  const segments = text.slice(1).split('/')
  if (segments.length % 2 === 1 || segments.includes('')) return undefined

  let namespace: string | undefined
  let types: string[] = []
  for (let at = 0; at < segments.length; at += 2) {
    const segment = segments[at] ?? ''
    if (segment.toLowerCase() === 'providers') {
      namespace = segments[at + 1]
      types = []
    } else {
      types.push(segment)
    }
  }
  const type = namespace ? [namespace, ...types].join('/') : SCOPE_TYPES[types.join('/').toLowerCase()]
  if (!type || types.length === 0) return undefined

  const ownSegments = namespace && types.length === 1 ? 4 : 2
  return {
    text,
    type,
    name: segments.at(-1) ?? '',
    parentId: `/${segments.slice(0, -ownSegments).join('/')}`,
    subscription: segments[0]?.toLowerCase() === 'subscriptions' ? segments[1] : undefined,
  }
}

/** ARM ignores letter case in ids and types, so both are compared under this key. */
export function armKey(idOrType: string): string {
  return idOrType.toLowerCase()
}

/** The id that azapi forms from a block's `parent_id`, `type` (less its version) and `name`. */
export function joinArmId(parentId: string, type: string, name: string): string {
  const parent = parentId === '/' ? '' : parentId
  const parts = type.split('/')
  if (armKey(type) === 'microsoft.resources/resourcegroups') return `${parent}/resourceGroups/${name}`
  return parts.length > 2 ? `${parent}/${parts.at(-1)}/${name}` : `${parent}/providers/${type}/${name}`
}

/** Splits azapi's `Microsoft.Network/virtualNetworks@2024-05-01`. */
export function splitVersionedType(versioned: string): {type: string; apiVersion: string | undefined} {
  const [type = '', apiVersion] = versioned.split('@')
  return {type, apiVersion}
}

export function isGuid(text: string): boolean {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)
}
