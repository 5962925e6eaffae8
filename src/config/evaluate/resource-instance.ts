import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import type {InstanceKey, ModuleAddress, ResourceAddress} from '../../model/address.js'
import {joinArmId, splitVersionedType} from '../../model/arm-id.js'
import {remembered} from '../../model/collections/remembered.js'
import type {JsonObject} from '../../model/json/json.js'
import {untyped} from '../../model/json/json-path.js'
import {ignoredPaths, META_ARGUMENTS} from '../meta-arguments.js'
import type {ResourceDeclaration} from '../module-tree.js'
import {evaluate, type Scope} from './expression.js'
import {fromJson, LazyObject, orUnknown, toJson, UNKNOWN, Unknown, type Value} from './value.js'
import {withoutWriteTrigger} from './write-trigger.js'

/** The stored attributes of the object that will be at an address, if there is one. */
export type StoredAttributes = (address: ResourceAddress) => JsonObject | undefined

// What all instances of a block share.
const bodies = new WeakMap<Expression, Expression>()
const ignored = new WeakMap<Block, string[][]>()

/** One instance of a resource block, as the code and the state together describe it. */
export class ResourceInstance extends LazyObject {
  readonly address: ResourceAddress
  #values: Map<Expression, Value> | undefined
  /** Null once the state is known to lack it. */
  #attributes: JsonObject | null | undefined

  constructor(
    module: ModuleAddress,
    readonly declaration: ResourceDeclaration,
    key: InstanceKey | undefined,
    private readonly scope: Scope,
    private readonly stored: StoredAttributes | undefined,
  ) {
    super()
    const {mode, type, name} = declaration
    this.address = key === undefined ? {module, mode, type, name} : {module, mode, type, name, key}
  }

  /** What the block sets; null if it does not. */
  argument(name: string): Value {
    const written = attributeOf(this.declaration.block, name)?.value
    if (!written) return null
    const whole = this.#valueOf(written)
    return name === 'body' && whole instanceof Unknown ? this.body() : whole
  }

  /** The `body`, less any part that is there only to make azapi write. */
  body(): Value {
    const written = attributeOf(this.declaration.block, 'body')?.value
    return written ? this.#valueOf(remembered(bodies, written, withoutWriteTrigger)) : null
  }

  #valueOf(argument: Expression): Value {
    if (argument.kind === 'literal' && typeof argument.value === 'string') return argument.value
    const values = (this.#values ??= new Map<Expression, Value>())
    const known = values.get(argument)
    if (known !== undefined) return known
    // An argument that depends on itself reads as unknown.
    values.set(argument, UNKNOWN)
    const value = this.evaluate(argument)
    values.set(argument, value)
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
    return remembered(ignored, this.declaration.block, ignoredPaths).some(
      (path) => path.length === 0 || (path.length === 1 && path[0] === name),
    )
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
    const attributes = (this.#attributes ??= this.stored?.(this.address) ?? null)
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
