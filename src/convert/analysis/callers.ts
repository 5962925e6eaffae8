import type {Expansion} from '../../config/evaluate/expansion.js'
import {constraintOf, ModuleInstance, type ModuleSurroundings} from '../../config/evaluate/module-instance.js'
import type {TypeConstraint} from '../../config/evaluate/type-constraint.js'
import {Unknown, type Value} from '../../config/evaluate/value.js'
import {blockIdOf, type Module, type ModuleNode, type ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import {groupBy} from '../../model/collections/multimap.js'
import {topOf} from './nodes.js'

/** How many collections of objects, one within the other, a consumer is imagined to fill so that a block has an instance. */
const DEPTHS = [0, 1, 2, 3]

/** A required input: nothing is known of it but that it is given. */
const GIVEN = new Unknown({suffix: ''})

const ANY_KEY = {count: 0, for_each: 'key', single: undefined}

/** What the callers in sight pass to a block, as far as their code and their variables tell. */
export class Callers {
  readonly #nodes: ReadonlyMap<string, readonly ModuleNode[]>
  readonly #runs = new Map<ModuleNode, readonly (readonly ModuleInstance[])[]>()

  constructor(
    nodes: readonly ModuleNode[],
    /** What a root is run with, once for each state. Undefined for a module whose own callers are out of sight. */
    private readonly runsOf: (top: Module) => readonly ModuleSurroundings[] | undefined,
  ) {
    this.#nodes = groupBy(nodes, ({module}) => module.dir)
  }

  /** The first root or module in which a condition, in the terms of the block, is not seen to hold for every instance. */
  breaking(condition: Expression, resource: ResourceDeclaration, {dir}: Module): Module | undefined {
    const node = this.#nodes.get(dir)?.find((one) => {
      return !this.#runsIn(topOf(one)).every((trials) => holdsIn(trials, one.path, resource, condition))
    })
    return node && topOf(node).module
  }

  /** For each run, its inputs. A consumer's are the fewest that can be given, and then ever more. */
  #runsIn(top: ModuleNode): readonly (readonly ModuleInstance[])[] {
    const instance = (given: ModuleSurroundings): ModuleInstance =>
      new ModuleInstance(top, [], {...given, readsSecrets: true})
    const runs = this.#runs.get(top) ??
      this.runsOf(top.module)?.map((given) => [instance(given)]) ?? [
        DEPTHS.map((depth) => instance({variables: leastInputs(top.module, depth), workspace: 'default'})),
      ]
    this.#runs.set(top, runs)
    return runs
  }
}

/** By the first trial in which the block has an instance. With none, only a certain failure counts. */
function holdsIn(
  trials: readonly ModuleInstance[],
  path: readonly string[],
  resource: ResourceDeclaration,
  condition: Expression,
): boolean {
  const results = (top: ModuleInstance, isImagined: boolean): Value[] => {
    const instancesOf = <Instance extends NonNullable<Value>>(block: Expansion<Instance> | undefined): Instance[] => {
      const listed = block?.instances()
      const isListed = listed && (listed.length > 0 || !isImagined)
      return isListed || !block ? (listed ?? []) : [block.instance(ANY_KEY[block.repetition])]
    }
    return path
      .reduce((callers, name) => callers.flatMap((caller) => instancesOf(caller.call(name))), [top])
      .flatMap((module) => instancesOf(module.resource(blockIdOf(resource))))
      .map((instance) => instance.evaluate(condition))
  }
  for (const top of trials) {
    const found = results(top, false)
    if (found.length > 0) return found.every((result) => result === true)
  }
  return !trials.slice(0, 1).some((top) => results(top, true).includes(false))
}

function leastInputs({variables}: Module, depth: number): Map<string, Value> {
  const given = [...variables].flatMap(([name, {block}]) =>
    leastOf(name, constraintOf(block), attributeOf(block, 'default') !== undefined, depth),
  )
  return new Map(given)
}

/** An input or an attribute, unless it is left out. */
function leastOf(name: string, type: TypeConstraint, isOptional: boolean, depth: number): [string, Value][] {
  if (!isOptional) return [[name, leastValue(type, depth)]]
  const holdsObjects = ('element' in type ? type.element : type).kind === 'object'
  return holdsObjects && depth > 0 ? [[name, leastValue(type, depth - 1)]] : []
}

function leastValue(type: TypeConstraint, depth: number): Value {
  if ('element' in type) {
    const element = leastValue(type.element, depth)
    return type.kind === 'map' ? new Map([[ANY_KEY.for_each, element]]) : [element]
  }
  if (type.kind !== 'object') return GIVEN
  return new Map(
    [...type.attributes].flatMap(([name, one]) => leastOf(name, one.type, one.fallback !== undefined, depth)),
  )
}
