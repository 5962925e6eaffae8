import {attributeOf, type Expression} from '../../hcl/syntax.js'
import type {InstanceKey, ModuleAddress, ResourceAddress} from '../../model/address.js'
import {joinArmId, splitVersionedType} from '../../model/arm-id.js'
import type {JsonObject} from '../../model/json/json.js'
import {untyped} from '../../model/json/json-path.js'
import {ignoredPaths, META_ARGUMENTS} from '../meta-arguments.js'
import type {ResourceDeclaration} from '../module-tree.js'
import {evaluate, type Scope} from './expression.js'
import {fromJson, LazyObject, orUnknown, toJson, UNKNOWN, Unknown, type Value} from './value.js'
import {withoutWriteTrigger} from './write-trigger.js'

/** The stored attributes of the object that will be at an address, if there is one. */
export type StoredAttributes = (address: ResourceAddress) => JsonObject | undefined

/** One instance of a resource block, as the code and the state together describe it. */
export class ResourceInstance extends LazyObject {
  readonly address: ResourceAddress
  readonly #values = new Map<string, Value>()

  constructor(
    module: ModuleAddress,
    readonly declaration: ResourceDeclaration,
    key: InstanceKey | undefined,
    private readonly scope: Scope,
    private readonly stored: StoredAttributes | undefined,
  ) {
    super()
    const {mode, type, name} = declaration
    this.address = {module, mode, type, name, ...(key === undefined ? {} : {key})}
  }

  /** What the block sets; null if it does not. */
  argument(name: string): Value {
    const known = this.#values.get(name)
    if (known !== undefined) return known
    const argument = attributeOf(this.declaration.block, name)
    if (!argument) return null
    // An argument that depends on itself reads as unknown.
    this.#values.set(name, UNKNOWN)
    const whole = this.evaluate(argument.value)
    const value =
      name === 'body' && whole instanceof Unknown ? this.evaluate(withoutWriteTrigger(argument.value)) : whole
    this.#values.set(name, value)
    return value
  }

  /** Any expression, as if it stood in the block. */
  evaluate(expression: Expression): Value {
    return orUnknown(() => evaluate(expression, this.scope))
  }

  argumentNames(): string[] {
    return this.declaration.block.attributes.map(({name}) => name).filter((name) => !META_ARGUMENTS.has(name))
  }

  /** Whether `ignore_changes` covers a top-level argument. */
  ignores(name: string): boolean {
    return ignoredPaths(this.declaration.block).some(([first = name, ...rest]) => first === name && rest.length === 0)
  }

  /** What a reference to the attribute gives. */
  attribute(name: string): Value {
    const isAzapi = this.declaration.type === 'azapi_resource'
    if (name === 'id' && isAzapi) return this.#stored('id') ?? this.wouldBeId()
    // azurerm respells a location, so its argument is not what a reference reads.
    const storedWins = this.ignores(name) || (name === 'location' && !isAzapi)
    const argument = storedWins ? null : this.argument(name)
    if (argument !== null) return argument
    const neverEmpty = name === 'id' || (name === 'result' && this.declaration.type === 'random_uuid')
    const source = {address: this.address, attribute: name}
    return this.#stored(name) ?? new Unknown(neverEmpty ? {source, suffix: ''} : {source})
  }

  /** The id that azapi forms from the block's own arguments. */
  wouldBeId(): string | Unknown {
    const [type, name, parent] = ['type', 'name', 'parent_id'].map((argument) => this.argument(argument))
    const source = {address: this.address, attribute: 'id'}
    if (typeof type !== 'string' || typeof name !== 'string') return new Unknown({source, suffix: ''})
    const under = (parentId: string): string => joinArmId(parentId, splitVersionedType(type).type, name)
    if (typeof parent === 'string') return under(parent)
    return new Unknown({source, suffix: under((parent instanceof Unknown && parent.clues.suffix) || '')})
  }

  #stored(name: string): Value | undefined {
    const attributes = this.stored?.(this.address)
    if (!attributes || (this.declaration.mode === 'data' && !this.#asksTheSame(attributes))) return undefined
    return fromJson(untyped(attributes[name])) ?? undefined
  }

  /** A stored data source answers only the question that it was asked. */
  #asksTheSame(attributes: JsonObject): boolean {
    return this.argumentNames().every((name) => {
      const asked = toJson(this.argument(name))
      return (
        asked !== undefined && JSON.stringify(asked) === JSON.stringify(toJson(fromJson(untyped(attributes[name]))))
      )
    })
  }
}
