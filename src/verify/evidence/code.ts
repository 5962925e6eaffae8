import {Evaluation} from '../../config/evaluate/evaluation.js'
import type {ResourceInstance} from '../../config/evaluate/resource-instance.js'
import * as evaluated from '../../config/evaluate/value.js'
import {ignoredPaths} from '../../config/meta-arguments.js'
import {blockIdOf, declarationAt, type ModuleTree} from '../../config/module-tree.js'
import {formatAddress, type ResourceAddress} from '../../model/address.js'
import {isJsonList, type Json, type JsonObject} from '../../model/json/json.js'
import {stepInto, textAt, valueAt} from '../../model/json/json-path.js'
import type {Plan, PriorObject} from '../../plan/plan.js'
import {type Planned, UNKNOWN} from './planned-value.js'

export function plannedOf(value: evaluated.Value): Planned {
  if (value === null || evaluated.isPrimitive(value)) return value
  if (evaluated.isMap(value)) return Object.fromEntries([...value].map(([key, each]) => [key, plannedOf(each)]))
  const listed = evaluated.isList(value) || value instanceof evaluated.ValueSet
  return listed ? evaluated.itemsOf(value).map(plannedOf) : UNKNOWN
}

/** What can be told of the code behind a plan: from the plan's own summary of it, and from the files if at hand. */
export class Code {
  readonly tree: ModuleTree | undefined
  readonly #plan: Plan
  readonly #workspace: string
  readonly #blocks = new Map<Json | undefined, Map<string | undefined, Json>>()
  #evaluation: Evaluation | undefined

  constructor(plan: Plan, tree: ModuleTree | undefined, workspace: string) {
    this.tree = tree
    this.#plan = plan
    this.#workspace = workspace
  }

  /** Whether the files at hand are certain to be those that were planned. */
  get isPlanned(): boolean {
    return this.#plan.run !== undefined
  }

  get evaluation(): Evaluation | undefined {
    return (this.#evaluation ??= this.evaluationWith(({values}) => values))
  }

  /** The code, with other values for what the state holds. */
  evaluationWith(valuesOf: (object: PriorObject) => JsonObject): Evaluation | undefined {
    if (!this.tree) return undefined
    const stored = new Map(this.#plan.prior.map((object) => [formatAddress(object.address), valuesOf(object)]))
    return new Evaluation(this.tree, {
      variables: new Map(Object.entries(this.#plan.variables).map(([name, each]) => [name, evaluated.fromJson(each)])),
      workspace: this.#workspace,
      stored: (address) => stored.get(formatAddress(address)),
    })
  }

  /** The plan's summary of each module call on the way to an address, outermost first. */
  callsTo({module}: ResourceAddress): (Json | undefined)[] {
    let current = this.#plan.configuration.root_module
    return module.map(({name}) => {
      const call = valueAt(current, ['module_calls', name])
      current = stepInto(call, 'module')
      return call
    })
  }

  /** The plan's summary of the resource block. */
  blockOf(address: ResourceAddress): Json | undefined {
    const inRoot = address.module.length === 0
    const module = inRoot ? this.#plan.configuration.root_module : stepInto(this.callsTo(address).at(-1), 'module')
    const resources = stepInto(module, 'resources')
    const index =
      this.#blocks.get(module) ??
      new Map((isJsonList(resources) ? resources : []).map((each) => [textAt(each, 'address'), each]))
    this.#blocks.set(module, index)
    return index.get(blockIdOf(address))
  }

  /** An argument as the code writes it. Undefined if the block does not set it. */
  argument(address: ResourceAddress, name: string): Planned {
    const block = this.blockOf(address)
    const expression = valueAt(block, ['expressions', name])
    if (block !== undefined && expression === undefined) return undefined
    const constant = stepInto(expression, 'constant_value')
    if (constant !== undefined) return constant
    const instance = this.instanceAt(address)
    return instance ? plannedOf(instance.argument(name)) : UNKNOWN
  }

  instanceAt(address: ResourceAddress): ResourceInstance | undefined {
    return this.evaluation?.instanceAt(address)
  }

  ignoredPaths(address: ResourceAddress): string[][] {
    return ignoredPaths(this.tree && declarationAt(this.tree, address)?.block)
  }
}
