import {attributeOf, type Block, blocksOf} from '../../hcl/syntax.js'
import {formatAddress, formatModuleAddress, type ResourceAddress} from '../../model/address.js'
import type {Json} from '../../model/json/json.js'
import {Evaluation} from './evaluation.js'
import {constantOf} from './expression.js'
import {allowedWords, formsOf, settingsOf, slotsIn, withSetting} from './input-values.js'
import {constraintOf} from './module-instance.js'
import type {ResourceInstance} from './resource-instance.js'
import {brokenRules} from './validation.js'
import {fromJson, isMap, toJson, type Value, valueAt} from './value.js'

/** A change to one input of a module call in the root. */
export interface InputChange {
  /** Such as `module.nat`. */
  readonly module: string
  /** The variable, then the attributes and keys within it. */
  readonly path: readonly string[]
  /** With `adds`, the one element to add to the collection. */
  readonly value: Json
  readonly adds: boolean
  /** In a result: whether a plan with it was better than the plan without, and worse in nothing. */
  readonly tested?: boolean
}

export interface Goal {
  readonly address: ResourceAddress
  /** The values to try in the inputs. */
  readonly values: readonly Json[]
  /** Keys to try in a map, beside the instance's own. */
  readonly keys?: readonly string[]
  readonly isMet: (instance: ResourceInstance) => boolean
}

/** Bounds the search in a module with a very large interface. */
const MOST_TRIALS = 800

/** A change of any of these replaces the resource. */
const IDENTITY = ['name', 'parent_id', 'location', 'resource_group_name']

/** The input that makes an argument, such as `['body', 'sku', 'name']`, take a value. */
export function inputFor(
  evaluation: Evaluation,
  address: ResourceAddress,
  [argument = '', ...path]: readonly (number | string)[],
  wanted: Json,
): InputChange | undefined {
  const spelled = (value: Value = null) => JSON.stringify(toJson(value))
  const goal = spelled(fromJson(wanted))
  const isMet = (instance: ResourceInstance) => spelled(valueAt(instance.argument(String(argument)), path)) === goal
  const keys = path.slice(-1).filter((step) => typeof step === 'string')
  return steer(evaluation, {address, values: formsOf(wanted), keys, isMet})
}

/**
 * Finds an input that meets the goal by trying it on the code. It fits the variable, and replaces nothing.
 * One that changes no other resource comes before one that does.
 */
export function steer(evaluation: Evaluation, goal: Goal): InputChange | undefined {
  const {address, isMet} = goal
  const meets = (trial: Evaluation): boolean => {
    const instance = trial.declares(address) === false ? undefined : trial.instanceAt(address)
    return instance !== undefined && isMet(instance)
  }
  if (meets(evaluation)) return undefined
  let trials = 0
  let shared: InputChange | undefined
  for (const change of candidates(inputsRead(evaluation, address, meets), goal)) {
    if (++trials > MOST_TRIALS) break
    const trial = withChange(evaluation, change)
    if (!meets(trial) || isRefused(evaluation, trial, address) || replaces(evaluation, trial, address)) continue
    if (!reachesOthers(evaluation, trial, address)) return change
    shared ??= change
  }
  return shared
}

function* candidates(inputs: readonly Input[], {address, values, keys = []}: Goal): Generator<InputChange> {
  for (const valuesFor of [() => values, allowedWords]) {
    for (const {name, current, block} of inputs) {
      const tried = valuesFor(block)
      const nullable = attributeOf(block, 'nullable')
      const takesNull = !nullable || constantOf(nullable.value) !== false
      for (const slot of tried.length > 0 ? slotsIn(current, constraintOf(block), [...keysOf(address), ...keys]) : []) {
        for (const setting of settingsOf(slot, tried)) {
          const isIdle = !setting.adds && JSON.stringify(setting.value) === JSON.stringify(toJson(slot.current))
          if (isIdle || (setting.value === null && slot.path.length === 0 && !takesNull)) continue
          yield {module: callOf(address), path: [name, ...slot.path], ...setting}
        }
      }
    }
  }
}

/** The code as it would be with an input changed. */
export function withChange(
  evaluation: Evaluation,
  {module, path: [name, ...path], ...setting}: InputChange,
): Evaluation {
  return intercepted(evaluation, module, (other, value) => (other === name ? withSetting(value, path, setting) : value))
}

/** Whether it newly fails a validation on the way to the instance, or a precondition of the instance. */
function isRefused(before: Evaluation, after: Evaluation, address: ResourceAddress): boolean {
  const failed = (evaluation: Evaluation): Block[] => {
    const modules = address.module.map((_, at) => evaluation.nearestModule(address.module.slice(0, at + 1)))
    const instance = evaluation.instanceAt(address)
    const lifecycles = instance ? blocksOf(instance.declaration.block, 'lifecycle') : []
    const isFalse = (rule: Block) => {
      const condition = attributeOf(rule, 'condition')
      return condition !== undefined && instance?.evaluate(condition.value) === false
    }
    return [
      ...modules.flatMap(brokenRules).map(({rule}) => rule),
      ...lifecycles.flatMap((lifecycle) => blocksOf(lifecycle, 'precondition')).filter(isFalse),
    ]
  }
  const now = failed(after)
  return now.length > 0 && !now.every((rule) => failed(before).includes(rule))
}

/** The instances of the same call that the state holds. */
function deployed(evaluation: Evaluation, {module}: ResourceAddress): ResourceInstance[] {
  const {instances} = evaluation.list(({mode}) => mode === 'managed', evaluation.nearestModule(module.slice(0, 1)))
  return instances.filter(({address}) => evaluation.surroundings.stored?.(address) !== undefined)
}

function reachesOthers(before: Evaluation, after: Evaluation, address: ResourceAddress): boolean {
  const others = deployed(before, address).filter((one) => formatAddress(one.address) !== formatAddress(address))
  return others.some((instance) => {
    const changed = after.instanceAt(instance.address)
    return instance.argumentNames().some((name) => differs(instance.argument(name), changed?.argument(name) ?? null))
  })
}

/** In what is known of both. */
function differs(a: Value, b: Value): boolean {
  if (!isMap(a) || !isMap(b)) return JSON.stringify(toJson(a)) !== JSON.stringify(toJson(b))
  return [...a.keys(), ...b.keys()].some((key) => differs(a.get(key) ?? null, b.get(key) ?? null))
}

/** Whether something of the same call that exists would no longer be declared, or would lose its name or place. */
function replaces(before: Evaluation, after: Evaluation, address: ResourceAddress): boolean {
  return deployed(before, address).some((instance) => {
    const stored = before.surroundings.stored?.(instance.address) ?? {}
    if (after.declares(instance.address) === false) return true
    return IDENTITY.some((name) => {
      const live = stored[name]
      if (typeof live !== 'string' || instance.ignores(name)) return false
      const [was, is] = [instance, after.instanceAt(instance.address)].map((one) => one && toJson(one.argument(name)))
      return is !== was && is !== live && (was === live || was === undefined)
    })
  })
}

/** The entry of a module input without which the instance is no longer declared. */
export function inputDeclaring(
  evaluation: Evaluation,
  address: ResourceAddress,
): Pick<InputChange, 'module' | 'path'> | undefined {
  const module = callOf(address)
  for (const {name, current} of inputsRead(evaluation, address, (trial) => trial.declares(address))) {
    for (const key of keysOf(address)) {
      const rest = new Map(isMap(current) ? current : [])
      const trial = intercepted(evaluation, module, (other, value) => (other === name ? rest : value))
      if (rest.delete(key) && trial.declares(address) === false) return {module, path: [name, key]}
    }
  }
  return undefined
}

const callOf = ({module}: ResourceAddress): string => formatModuleAddress(module.slice(0, 1))

/** The instance's own key first, then those of the modules between it and the root's call. */
function keysOf(address: ResourceAddress): string[] {
  return [address, ...address.module.slice(1).reverse()].flatMap(({key}) => (typeof key === 'string' ? key : []))
}

function intercepted(evaluation: Evaluation, module: string, see: (name: string, value: Value) => Value) {
  const {tree, surroundings} = evaluation
  return new Evaluation(tree, {
    ...surroundings,
    intercept(at, name, given) {
      const value = surroundings.intercept ? surroundings.intercept(at, name, given) : given
      return formatModuleAddress(at) === module ? see(name, value) : value
    },
  })
}

interface Input {
  readonly name: string
  readonly current: Value
  readonly block: Block
}

/** The inputs that the work reads. The last read comes first, as the earliest only decide which instances exist. */
function inputsRead(evaluation: Evaluation, address: ResourceAddress, work: (trial: Evaluation) => unknown): Input[] {
  const variables = evaluation.tree.root.children.get(address.module[0]?.name ?? '')?.module.variables
  if (!variables) return []
  const read: Input[] = []
  const record = (name: string, current: Value): Value => {
    const block = variables.get(name)?.block
    if (block) read.push({name, current, block})
    return current
  }
  work(intercepted(evaluation, callOf(address), record))
  return read.reverse()
}
