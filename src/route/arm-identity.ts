import {idAfterMove} from '../catalog/ids/azapi-move.js'
import {idRuleOf} from '../catalog/ids/index.js'
import type {OwnRule} from '../catalog/ids/rule.js'
import {type ArmId, armKey, joinArmId, parseArmId} from '../model/arm-id.js'
import type {State, StateInstance} from '../state/state.js'

/** azurerm joins two ids with `;` as well as `|`, but a `;` alone is also found in sound names. */
export function singleArmId(text: string | undefined): ArmId | undefined {
  if (text === undefined || text.includes(';/')) return undefined
  // A scope that was written with a final slash leaves two in the id.
  return parseArmId(withUsualKeywords(text.includes('//') ? text.replaceAll(/\/+/g, '/') : text))
}

/** azapi respells `resourcegroups` on its first write, and Terraform then refuses the changed id, for good. */
function withUsualKeywords(id: string): string {
  if (/^\/subscriptions\/[^/]+\/resourceGroups\/[^/]+(?:$|\/providers\/)/.test(id)) return id
  return id
    .replace(/^\/subscriptions\//i, '/subscriptions/')
    .replace(/^(\/subscriptions\/[^/]+)\/resourcegroups\//i, '$1/resourceGroups/')
    .replace(/^((?:\/[^/]+\/[^/]+)*?)\/providers\//i, '$1/providers/')
}

/** The id of the ARM resource that an instance owns. */
export function ownedId(instance: StateInstance, rule: OwnRule | undefined, state?: State): ArmId | undefined {
  const {address, attributes} = instance
  const stated = singleArmId(rule?.armId ? rule.armId(attributes)[0] : idAfterMove(address.type, attributes))
  if (stated || !rule?.namedParent || !state) return stated

  const {argument, type, path} = rule.namedParent
  const parent = idsByName(state).get(armKey(`${type}/${String(attributes[argument])}`))
  if (!parent || typeof attributes.name !== 'string') return undefined
  return singleArmId(`${parent}/${path}/${attributes.name}`)
}

/** The ids under which ARM serves the same resource, beside the one that the state has. */
export function otherIdsOf({address, attributes}: Pick<StateInstance, 'address' | 'attributes'>): ArmId[] {
  const rule = idRuleOf(address.type)
  if (rule?.kind !== 'own' || !rule.scopes) return []
  const own = singleArmId(rule.armId?.(attributes)[0])
  if (!own) return []
  const ids = rule.scopes(attributes).flatMap((scope) => singleArmId(joinArmId(scope, own.type, own.name)) ?? [])
  return ids.filter(({text}) => armKey(text) !== armKey(own.text))
}

const idsByState = new WeakMap<State, Map<string, string>>()

/** The ids of top-level resources, by `type/name`. Data sources and resources that have moved count too. */
function idsByName(state: State): Map<string, string> {
  let ids = idsByState.get(state)
  if (!ids) {
    ids = new Map()
    for (const {attributes} of state.instances) {
      const [id, name] = /^\/.*\/providers\/([^/]+\/[^/]+\/[^/|]+)$/i.exec(String(attributes.id)) ?? []
      if (id && name) ids.set(armKey(name), id)
    }
    idsByState.set(state, ids)
  }
  return ids
}

const LINKING_TYPE = /_(association|attachment|customer_managed_key)$/

/** For a type with no rule: whether its name, or an argument equal to its id, says that the id is another's. */
export function seemsToBorrowId({address, attributes}: StateInstance): boolean {
  if (LINKING_TYPE.test(address.type)) return true
  if (attributes.name !== undefined) return false
  return Object.keys(attributes).some((key) => key.endsWith('_id') && attributes[key] === attributes.id)
}

/** The same id with its type segments spelled as in `type`, which must equal its own but for case. */
export function respelled(id: ArmId, type: string): ArmId {
  if (type === id.type) return id
  const [namespace = '', ...types] = type.split('/')
  const segments = id.text.split('/')
  const first = segments.length - 2 * types.length
  if (segments[first - 2]?.toLowerCase() !== 'providers') return id
  segments[first - 1] = namespace
  types.forEach((segment, index) => (segments[first + 2 * index] = segment))
  return parseArmId(segments.join('/')) ?? id
}
