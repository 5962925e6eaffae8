import type {NamelessType} from '../../catalog/nameless.js'
import {friendlyNameArgument, namelessType} from '../../catalog/nameless-types.js'
import {fromJson, type Value, valueAt} from '../../config/evaluate/value.js'
import type {ResourceAddress} from '../../model/address.js'
import {type ArmId, armKey} from '../../model/arm-id.js'
import {untyped} from '../../model/json/json-path.js'
import type {StateInstance} from '../../state/state.js'
import type {Target} from '../survey/target.js'
import type {Traits} from './match.js'

/** The azurerm arguments that say which resource a block means. */
const IDENTIFYING = /^(scope|\w+_id|\w+_name)$/

const lower = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? armKey(value) : undefined

const finalGuid = (id: unknown): string | undefined => /[\da-f-]{36}$/.exec(lower(id) ?? '')?.[0]

function namelessFacts({subject, guids}: NamelessType, read: (property: string) => unknown): Traits['facts'] {
  return {subject: lower(read(subject)), ...Object.fromEntries(guids.map((name) => [name, finalGuid(read(name))]))}
}

const bodyFacts = (nameless: NamelessType, body: Value): Traits['facts'] =>
  namelessFacts(nameless, (property) => valueAt(body, ['properties', property]))

/** Where Azure makes up the name, the body may still tell one resource from its siblings. */
function friendlyFacts(target: Target): Traits['facts'] {
  if (!target.ignores('name')) return undefined
  return {friendlyName: lower(valueAt(target.argument('body'), ['properties', 'friendlyName']))}
}

export function traitsOfId(address: ResourceAddress, armId: ArmId, instance?: StateInstance): Traits & {id: string} {
  const id = armKey(armId.text)
  const nameless = instance && namelessType(armId.type)
  return {
    address,
    type: armKey(armId.type),
    id,
    localId: id.replace(/^\/subscriptions\/[^/]+/, ''),
    parent: armKey(armId.parentId),
    name: nameless ? undefined : armKey(armId.name),
    facts: nameless ? storedFacts(nameless, instance) : storedFriendlyFacts(address, instance),
  }
}

function storedFacts(nameless: NamelessType, {attributes}: StateInstance): Traits['facts'] {
  return attributes.body
    ? bodyFacts(nameless, fromJson(untyped(attributes.body)))
    : namelessFacts(nameless, (property) => attributes[nameless.arguments[property] ?? ''])
}

function storedFriendlyFacts({type}: ResourceAddress, instance: StateInstance | undefined): Traits['facts'] {
  const argument = friendlyNameArgument(type)
  return argument ? {friendlyName: lower(instance?.attributes[argument])} : undefined
}

/** Undefined when even the ARM type is unknown. */
export function traitsOfAzapi(target: Target): Traits | undefined {
  const type = lower(target.armType)
  if (type === undefined) return undefined
  const {parentSuffix} = target
  const parent = lower(target.textArgument('parent_id'))
  const idSuffix = parent === undefined ? lower(target.idUnder(parentSuffix ?? '')) : undefined
  const ignoresParent = target.ignores('parent_id')
  const nameless = namelessType(type)
  return {
    address: target.address,
    destination: target.text,
    type,
    id: lower(target.id),
    localId: idSuffix?.startsWith('/resourcegroups/') ? idSuffix : undefined,
    name: nameless || target.ignores('name') ? undefined : lower(target.argument('name')),
    parent: ignoresParent ? undefined : parent,
    parentSuffix: ignoresParent ? undefined : lower(parentSuffix),
    facts: nameless ? bodyFacts(nameless, target.argument('body')) : friendlyFacts(target),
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
