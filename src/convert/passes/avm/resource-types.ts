import {basename} from 'node:path'

import type {Module} from '../../../config/module-tree.js'
import {type Block, type Expression, stringArgument, stringOf} from '../../../hcl/syntax.js'
import {asTraversal, stepName, traversalsIn} from '../../../hcl/walk.js'
import {splitVersionedType} from '../../../model/arm-id.js'
import {snakeCase} from '../../../model/text/snake-case.js'
import {nameReadBy} from '../../analysis/reads.js'
import {addressOfBlock, argumentOf, isWritten, withArgument, withSetting} from '../../draft/block.js'
import {blocksIn, type ModuleDraft, withBlockEdited} from '../../draft/draft.js'
import {call, freshName, literal, NULL, object, reference, tuple, variable} from '../../term/build.js'
import {type NewUnmet, noted} from './notes.js'
import {isAzapiLookup, isManagedByAzapi, mapEditable, type StylePass, type StyleRun, submodulesOf} from './scope.js'
import {
  canDeclare,
  type InputSlot,
  objectType,
  partsOfSlot,
  slotsOf,
  type StandardInput,
  typeOfInput,
  withStandardInput,
} from './variables.js'

const TYPES = {
  name: 'resource_types',
  isNullable: false,
  sets: 'the API version of each resource type',
  description:
    'The type and API version of each azapi resource. Set one for a cloud that lacks the default, or to hold a version.',
} as const

const IGNORED = {
  name: 'ignore_body_changes',
  isNullable: false,
  sets: 'the body paths that Terraform leaves alone',
  description:
    'For each type of resource, the paths in its body that Terraform leaves alone, in dot notation, such as `properties.sku.name`.\n' +
    'A change at such a path is neither planned nor sent to Azure. A change to these lists takes effect only after an apply, and\n' +
    'a list that is not empty needs Terraform 1.11.',
} as const

/** As TFFR6 spells an ARM type: `keyvault_vaults` for `Microsoft.KeyVault/vaults`. */
export function typeKeyOf(versioned: string): string {
  const [namespace = '', ...segments] = splitVersionedType(versioned).type.split('/')
  const words = segments.map((segment) => snakeCase(segment.replaceAll(/([A-Z])([A-Z][a-z]{2})/g, '$1_$2')))
  return [snakeCase(namespace.replace(/^Microsoft\./i, '').toLowerCase()), ...words].join('_')
}

/** The key by which a block reads its type already. */
function keyReadBy(block: Block | undefined): string | undefined {
  const read = asTraversal(argumentOf(block, 'type') ?? NULL)
  return read && nameReadBy(read) === `var.${TYPES.name}` ? stepName(read.steps[1]) : undefined
}

/** azapi lets a subscription's or a group's lookup go without these only if it knows the type, and `validate` knows no input. */
const isPlacedByType = (block: Block): boolean => !argumentOf(block, 'resource_id') && !argumentOf(block, 'parent_id')

/** TFFR6 and TFFR8, which share their keys. */
export const takeResourceTypes: StylePass = (draft, run) => {
  const {module} = draft
  const refused = [TYPES, IGNORED].find((input) => !canDeclare(module, input))
  if (refused) {
    const reason = 'The module has that input already, with another type.'
    return noted(draft, {
      unmet: [{rule: refused === TYPES ? 'TFFR6' : 'TFFR8', address: `var.${refused.name}`, reason}],
    })
  }
  const types = typesIn(draft)
  const unmet: NewUnmet[] = []
  const used = new Map<string, string>()
  const typed = mapEditable(
    draft,
    (block) => isManagedByAzapi(block) || (isAzapiLookup(block) && !isPlacedByType(block)),
    (block) => {
      const type = stringArgument(block, 'type')
      const key = type && typeKeyOf(type)
      if (key && types.get(key) === type) {
        used.set(key, type)
        return withArgument(block, 'type', reference('var', TYPES.name, key))
      }
      const reason = `Another block has another API version of its type, and ${key} can hold only one.`
      if (key && block.type === 'resource') unmet.push({rule: 'TFFR6', address: addressOfBlock(block), reason})
      return block
    },
  )
  const ignorable = new Set<string>()
  const ignoring = mapEditable(typed, takesIgnoredPaths, (block) => {
    const key = keyReadBy(block)
    if (!key) return block
    ignorable.add(key)
    const own = argumentOf(block, IGNORED.name)
    const reason =
      'A consumer can add paths, but not take away those without which a write would undo what others manage.'
    if (own) unmet.push({rule: 'TFFR8', address: addressOfBlock(block), reason})
    return withSetting(block, IGNORED.name, ignoredPaths(own, reference('var', IGNORED.name, key)))
  })

  const typeSlots = [...used].map(([name, type]): InputSlot => {
    const description = `For \`${splitVersionedType(type).type}\`.`
    return {name, type: call('optional', variable('string'), literal(type)), description}
  })
  const pathSlots = [...ignorable].map((name): InputSlot => {
    const description = typeSlots.find((slot) => slot.name === name)?.description ?? 'For resources of that type.'
    return {name, type: call('optional', call('list', variable('string')), tuple([])), description}
  })
  const keys = new Set([...types.keys(), ...ignorable])
  const withTypes = declared({...TYPES, slots: typeSlots}, ignoring, keys, run)
  return noted(declared({...IGNORED, slots: pathSlots}, withTypes, keys, run), {unmet})
}

/** By key. Of two versions of one type the key holds the module's own, else that of a resource, and last a lookup's. */
function typesIn(draft: ModuleDraft): Map<string, string | undefined> {
  const own = [...(slotsOf(typeOfInput(draft.module, TYPES.name)) ?? [])]
  const types = new Map(own.map(([key, slot]) => [key, stringOf(partsOfSlot(slot)[1])]))
  const blocks = blocksIn(draft)
  const resources = blocks.filter(isManagedByAzapi)
  const whole = resources.filter(({labels}) => labels[0] === 'azapi_resource')
  for (const block of [...whole, ...resources, ...blocks.filter(isAzapiLookup)]) {
    const type = stringArgument(block, 'type')
    if (type && !types.has(typeKeyOf(type))) types.set(typeKeyOf(type), type)
  }
  return types
}

/** A list of the user's may be null, or read the input already. */
function takesIgnoredPaths(block: Block): boolean {
  const own = argumentOf(block, IGNORED.name)
  const isOwnList = !own || !isWritten(block) || (own.kind === 'tuple' && traversalsIn(own).length === 0)
  return block.type === 'resource' && block.labels[0] === 'azapi_resource' && isOwnList
}

/** Null for no paths, which a Terraform with no write-only arguments takes too. */
function ignoredPaths(own: Expression | undefined, given: Expression): Expression {
  if (own) return call('concat', own, given)
  const condition: Expression = {kind: 'binary', operator: '>', left: call('length', given), right: literal(0)}
  return {kind: 'conditional', condition, then: given, otherwise: NULL}
}

/** Declares the input with a slot for each submodule that has one of that name, and passes those on. */
function declared(input: StandardInput, draft: ModuleDraft, keys: ReadonlySet<string>, run: StyleRun): ModuleDraft {
  const {name} = input
  const submodules = submodulesOf(draft, run)
  const keyOf = new Map<string, string>()
  for (const {callee} of submodules) {
    const isTaken = (key: string): boolean => keys.has(key) || [...keyOf.values()].includes(key)
    if (!keyOf.has(callee.dir)) keyOf.set(callee.dir, slotKeyFor(callee, isTaken))
  }
  const nested = new Map<string, InputSlot>()
  const passed = submodules.reduce((sofar, {call: caller, callee}) => {
    const type = typeOfInput(callee, name)
    const key = keyOf.get(callee.dir) ?? ''
    if (!type || !slotsOf(type) || argumentOf(caller.block, name)) return sofar
    const description = `The same input of the submodule \`${basename(callee.dir)}\`.`
    nested.set(key, {name: key, type: call('optional', mirrored(type, name === IGNORED.name), object([])), description})
    return withBlockEdited(sofar, caller, (block) => withSetting(block, name, reference('var', name, key)))
  }, draft)
  const slots = [...input.slots.toSorted((a, b) => (a.name < b.name ? -1 : 1)), ...nested.values()]
  return slots.length > 0 ? withStandardInput(passed, {...input, slots}) : passed
}

/** The key of its primary resource. Where that is still on azurerm, or the key is taken, its folder's name. */
function slotKeyFor(module: Module, isTaken: (key: string) => boolean): string {
  const own = keyReadBy(module.resources.get('azapi_resource.this')?.block)
  const slot = slotsOf(typeOfInput(module, TYPES.name))?.get(own ?? '')
  const type = slot && stringOf(partsOfSlot(slot)[1])
  const key = type && typeKeyOf(type)
  return key && !isTaken(key) ? key : freshName(snakeCase(basename(module.dir)), isTaken)
}

/** A submodule's type, for its caller. The versions have no defaults there, so that the submodule alone holds them. */
function mirrored(type: Expression, keepsDefaults: boolean): Expression {
  const slots = [...(slotsOf(type) ?? [])].map(([key, slot]): [string, Expression] => {
    const [inner = slot] = partsOfSlot(slot)
    if (slotsOf(inner)) return [key, call('optional', mirrored(inner, keepsDefaults), object([]))]
    return [key, keepsDefaults ? slot : call('optional', inner)]
  })
  return objectType(slots)
}
