import {fromJson, type Value, valueAt} from '../../config/evaluate/value.js'
import type {ResourceAddress} from '../../model/address.js'
import {type ArmId, armKey} from '../../model/arm-id.js'
import {untyped} from '../../model/json/json-path.js'
import type {StateInstance} from '../../state/state.js'
import type {Target} from '../survey/target.js'
import type {Traits} from './match.js'

export const isRoleAssignment = (armType: string): boolean =>
  armKey(armType) === 'microsoft.authorization/roleassignments'

/** The azurerm arguments that say which resource a block means. */
const IDENTIFYING = /^(scope|\w+_id|\w+_name)$/

const lower = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? armKey(value) : undefined

/** A role's GUID. Its id differs with the scope that it was looked up in. */
const roleOf = (id: unknown): string | undefined => /[\da-f-]{36}$/.exec(lower(id) ?? '')?.[0]

function roleFacts(body: Value): Traits['facts'] {
  const property = (name: string) => valueAt(body, ['properties', name])
  return {principal: lower(property('principalId')), role: roleOf(property('roleDefinitionId'))}
}

export function traitsOfId(address: ResourceAddress, armId: ArmId, instance?: StateInstance): Traits {
  const id = armKey(armId.text)
  const localId = id.replace(/^\/subscriptions\/[^/]+/, '')
  const traits = {address, type: armKey(armId.type), id, localId, parent: armKey(armId.parentId)}
  if (!instance || !isRoleAssignment(armId.type)) return {...traits, name: armKey(armId.name)}
  // A role assignment's name is a GUID that the new code cannot know.
  const {body, principal_id: principal, role_definition_id: role} = instance.attributes
  return {
    ...traits,
    facts: body ? roleFacts(fromJson(untyped(body))) : {principal: lower(principal), role: roleOf(role)},
  }
}

/** Undefined when even the ARM type is unknown. */
export function traitsOfAzapi(target: Target): Traits | undefined {
  const type = lower(target.armType)
  if (type === undefined) return undefined
  const parent = lower(target.textArgument('parent_id'))
  const idSuffix = parent === undefined ? lower(target.idUnder(target.parentSuffix ?? '')) : undefined
  const isRole = isRoleAssignment(type)
  return {
    address: target.address,
    destination: target.text,
    type,
    id: lower(target.id),
    localId: idSuffix?.startsWith('/resourcegroups/') ? idSuffix : undefined,
    name: isRole || target.ignores('name') ? undefined : lower(target.argument('name')),
    parent: target.ignores('parent_id') ? undefined : parent,
    parentSuffix: target.ignores('parent_id') ? undefined : lower(target.parentSuffix),
    facts: isRole ? roleFacts(target.argument('body')) : undefined,
  }
}

function azurermTraits(address: ResourceAddress, names: readonly string[], read: (name: string) => unknown): Traits {
  const facts = Object.fromEntries(
    names.filter((name) => IDENTIFYING.test(name)).map((name) => [name, lower(read(name))]),
  )
  return {address, type: address.type, name: lower(read('name')), facts}
}

/** For a move within azurerm. */
export function traitsOfStored(address: ResourceAddress, {attributes}: StateInstance): Traits {
  return azurermTraits(address, Object.keys(attributes), (name) => attributes[name])
}

export function traitsOfAzurerm(target: Target): Traits {
  const names = (target.instance?.argumentNames() ?? []).filter((name) => !target.ignores(name))
  const read = (name: string) => (target.ignores(name) ? undefined : target.argument(name))
  return {...azurermTraits(target.address, names, read), destination: target.text}
}
