import {attributeOf, type Block, type Expression} from '../../hcl/syntax.js'
import type {ModuleAddress} from '../../model/address.js'
import type {ModuleNode, ResourceDeclaration} from '../module-tree.js'
import {Expansion} from './expansion.js'
import {constantOf, evaluate, type Scope} from './expression.js'
import {ResourceInstance, type StoredAttributes} from './resource-instance.js'
import {conform, readConstraint, type TypeConstraint} from './type-constraint.js'
import {invalid, LazyObject, orUnknown, UNKNOWN, type Value} from './value.js'

/** What the code is evaluated against. */
export interface ModuleSurroundings {
  /** The root's variables that were given a value. */
  readonly variables: ReadonlyMap<string, Value>
  readonly workspace: string
  readonly stored?: StoredAttributes
  /** Sensitive variables have their values too. Only for a result that is never written or shown. */
  readonly readsSecrets?: boolean
  /** Sees each input of a module that the root calls as it is read, and may put another in its place. */
  readonly intercept?: (module: ModuleAddress, name: string, value: Value) => Value
}

class Namespace extends LazyObject {
  constructor(readonly attribute: (name: string) => Value) {
    super()
  }
}

const constraints = new WeakMap<Block, TypeConstraint>()

export function constraintOf(variable: Block): TypeConstraint {
  const type = constraints.get(variable) ?? readConstraint(attributeOf(variable, 'type')?.value, constantOf)
  constraints.set(variable, type)
  return type
}

function flagOf(block: Block, name: string): Value | undefined {
  const flag = attributeOf(block, name)
  return flag && constantOf(flag.value)
}

/** One instance of a module. Each named value in it is worked out once, when it is first read. */
export class ModuleInstance extends LazyObject {
  readonly #values = new Map<string, Value>()
  readonly #resources = new Map<ResourceDeclaration, Expansion<ResourceInstance> | undefined>()
  readonly #calls = new Map<string, Expansion<ModuleInstance> | undefined>()

  constructor(
    readonly node: ModuleNode,
    readonly address: ModuleAddress,
    readonly surroundings: ModuleSurroundings,
    /** The scope of the call's arguments; undefined for the root. */
    private readonly callerScope?: Scope,
  ) {
    super()
  }

  /** An output. */
  attribute(name: string): Value {
    const output = this.node.module.outputs.get(name) ?? invalid()
    return this.#remember(`output.${name}`, () => this.evaluate(attributeOf(output.block, 'value')?.value))
  }

  evaluate(expression: Expression | undefined): Value {
    return expression ? orUnknown(() => evaluate(expression, this.#scope)) : UNKNOWN
  }

  /** By `type.name` or `data.type.name`. Undefined if there is no such block. */
  resource(id: string): Expansion<ResourceInstance> | undefined {
    const declaration = this.node.module.resources.get(id)
    if (!declaration) return undefined
    return once(this.#resources, declaration, () => {
      return new Expansion(declaration.block, this.#scope, (key, scope) => {
        return new ResourceInstance(this.address, declaration, key, scope, this.surroundings.stored)
      })
    })
  }

  /** Undefined if there is no such call, or its module is not installed. */
  call(name: string): Expansion<ModuleInstance> | undefined {
    const child = this.node.children.get(name)
    const block = child?.caller?.call.block
    if (!child || !block) return undefined
    return once(this.#calls, name, () => {
      return new Expansion(block, this.#scope, (key, scope) => {
        const step = key === undefined ? {name} : {name, key}
        return new ModuleInstance(child, [...this.address, step], this.surroundings, scope)
      })
    })
  }

  readonly #scope: Scope = (first) => new Namespace((second) => this.#resolve(first, second))

  #resolve(first: string, second: string): Value {
    switch (first) {
      case 'var':
        return this.#remember(`var.${second}`, () => this.#variable(second))
      case 'local':
        return this.#remember(`local.${second}`, () =>
          this.evaluate(this.node.module.locals.get(second)?.attribute.value),
        )
      case 'module':
        return this.call(second)?.value() ?? UNKNOWN
      case 'data':
        return new Namespace((name) => this.resource(`data.${second}.${name}`)?.value() ?? UNKNOWN)
      case 'terraform':
        return second === 'workspace' ? this.surroundings.workspace : UNKNOWN
      default:
        return this.resource(`${first}.${second}`)?.value() ?? UNKNOWN
    }
  }

  #variable(name: string): Value {
    const block = this.node.module.variables.get(name)?.block
    // What is never read cannot leak into a block or a report.
    const isSecret = block && (flagOf(block, 'sensitive') === true || flagOf(block, 'ephemeral') === true)
    if (!block || (isSecret && !this.surroundings.readsSecrets)) return UNKNOWN
    const given = this.#given(name)
    const usesDefault = given === undefined || (given === null && flagOf(block, 'nullable') === false)
    const value = usesDefault ? flagOf(block, 'default') : given
    const type = constraintOf(block)
    const conformed = value === undefined ? UNKNOWN : conform(value, type)
    const {intercept} = this.surroundings
    return intercept && this.address.length === 1 ? conform(intercept(this.address, name, conformed), type) : conformed
  }

  #given(name: string): Value | undefined {
    if (!this.node.caller || !this.callerScope) return this.surroundings.variables.get(name)
    const argument = attributeOf(this.node.caller.call.block, name)
    return argument && evaluate(argument.value, this.callerScope)
  }

  #remember(id: string, work: () => Value): Value {
    const known = this.#values.get(id)
    if (known !== undefined) return known
    // A value that depends on itself reads as unknown.
    this.#values.set(id, UNKNOWN)
    const value = orUnknown(work)
    this.#values.set(id, value)
    return value
  }
}

/** While the work runs its entry is undefined, which ends a cycle. */
function once<Key, Made>(cache: Map<Key, Made | undefined>, key: Key, work: () => Made): Made | undefined {
  const known = cache.get(key)
  if (known !== undefined || cache.has(key)) return known
  cache.set(key, undefined)
  const made = work()
  cache.set(key, made)
  return made
}
