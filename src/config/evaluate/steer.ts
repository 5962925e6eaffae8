import {formatModuleAddress, type ResourceAddress} from '../../model/address.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {Evaluation} from './evaluation.js'
import {constraintOf} from './module-instance.js'
import type {ResourceInstance} from './resource-instance.js'
import type {TypeConstraint} from './type-constraint.js'
import {fromJson, isList, isMap, itemsOf, toJson, type Value, valueAt, ValueSet} from './value.js'

/** A change to one input of a module call in the root. */
export interface InputChange {
  /** Such as `module.nat`. */
  readonly module: string
  /** The variable, then the attributes and keys within it. */
  readonly path: readonly string[]
  /** With `adds`, the one element to add to the collection. */
  readonly value: Json
  readonly adds: boolean
}

export interface Goal {
  readonly address: ResourceAddress
  /** The values to try in the inputs. */
  readonly values: readonly Json[]
  readonly isMet: (instance: ResourceInstance) => boolean
}

/** Bounds the search in a module with a very large interface. */
const MOST_TRIALS = 400

/** The input that makes an argument, such as `['body', 'sku', 'name']`, take a value. */
export function inputFor(
  evaluation: Evaluation,
  address: ResourceAddress,
  [argument = '', ...path]: readonly (number | string)[],
  wanted: Json,
): InputChange | undefined {
  const spelled = (value: Value | undefined) => value !== undefined && JSON.stringify(toJson(value))
  const goal = spelled(fromJson(wanted))
  const isMet = (instance: ResourceInstance) => spelled(valueAt(instance.argument(String(argument)), path)) === goal
  // A body often wraps an input, as in `[{id = input}]`, or turns a flag into a word.
  const unwrapped = typeof wanted === 'object' && wanted !== null ? [leavesOf(wanted), ...leavesOf(wanted)] : []
  return steer(evaluation, {address, values: [wanted, ...unwrapped, true, false], isMet})
}

/** Finds an input that meets the goal by trying it, so an answer is proved and not inferred. */
export function steer(evaluation: Evaluation, {address, values, isMet}: Goal): InputChange | undefined {
  const meets = (trial: Evaluation): boolean => {
    const instance = trial.declares(address) === false ? undefined : trial.instanceAt(address)
    return instance !== undefined && isMet(instance)
  }
  if (meets(evaluation)) return undefined
  let trials = 0
  for (const {name, current, type} of inputsRead(evaluation, address, meets)) {
    for (const slot of slotsIn(current, type, keysOf(address), [])) {
      for (const {value, whole, adds} of changesTo(slot, values)) {
        if (++trials > MOST_TRIALS) return undefined
        const trial = withInput(evaluation, address, name, withValue(current, slot.path, whole))
        if (meets(trial)) return {module: callOf(address), path: [name, ...slot.path], value, adds}
      }
    }
  }
  return undefined
}

/** The entry of a module input without which the instance is no longer declared. */
export function inputDeclaring(
  evaluation: Evaluation,
  address: ResourceAddress,
): Pick<InputChange, 'module' | 'path'> | undefined {
  for (const {name, current} of inputsRead(evaluation, address, (trial) => trial.declares(address))) {
    for (const key of keysOf(address)) {
      const rest = new Map(isMap(current) ? current : [])
      if (rest.delete(key) && withInput(evaluation, address, name, rest).declares(address) === false) {
        return {module: callOf(address), path: [name, key]}
      }
    }
  }
  return undefined
}

const callOf = ({module}: ResourceAddress): string => formatModuleAddress(module.slice(0, 1))

/** The instance's own key first, then those of the modules between it and the root's call. */
function keysOf(address: ResourceAddress): string[] {
  return [address, ...address.module.slice(1).reverse()].flatMap(({key}) => (typeof key === 'string' ? key : []))
}

function intercepted(evaluation: Evaluation, address: ResourceAddress, see: (name: string, value: Value) => Value) {
  return new Evaluation(evaluation.tree, {
    ...evaluation.surroundings,
    intercept: (at, name, value) => (formatModuleAddress(at) === callOf(address) ? see(name, value) : value),
  })
}

function withInput(evaluation: Evaluation, address: ResourceAddress, name: string, value: Value): Evaluation {
  return intercepted(evaluation, address, (other, current) => (other === name ? value : current))
}

/** The inputs that the work reads. The last read comes first, as the earliest only decide which instances exist. */
function inputsRead(evaluation: Evaluation, address: ResourceAddress, work: (trial: Evaluation) => unknown) {
  const variables = evaluation.tree.root.children.get(address.module[0]?.name ?? '')?.module.variables
  if (!variables) return []
  const read: {name: string; current: Value; type: TypeConstraint}[] = []
  const record = (name: string, current: Value): Value => {
    const block = variables.get(name)?.block
    if (block) read.push({name, current, type: constraintOf(block)})
    return current
  }
  work(intercepted(evaluation, address, record))
  return read.reverse()
}

interface Slot {
  readonly path: readonly string[]
  readonly type: TypeConstraint
  readonly current: Value
}

/** Each place in an input that can be set. In a map, only under a key of the instance itself. */
function* slotsIn(current: Value, type: TypeConstraint, keys: string[], path: string[]): Generator<Slot> {
  const inside = (key: string, inner: TypeConstraint) =>
    slotsIn(valueAt(current, [key]) ?? null, inner, keys, [...path, key])
  if (type.kind === 'object') for (const [name, attribute] of type.attributes) yield* inside(name, attribute.type)
  else yield {path, type, current}
  if (type.kind === 'map') for (const key of keys) yield* inside(key, type.element)
}

function* changesTo({type, current}: Slot, values: readonly Json[]) {
  for (const value of values) {
    if (fits(value, type)) {
      yield {value, whole: fromJson(value), adds: false}
    } else if ((type.kind === 'list' || type.kind === 'set') && value !== null && fits(value, type.element)) {
      const items = isList(current) || current instanceof ValueSet ? itemsOf(current) : []
      const adds = items.length > 0
      yield {value: adds ? value : [value], whole: [...items, fromJson(value)], adds}
    }
  }
}

function fits(value: Json, {kind}: TypeConstraint): boolean {
  if (value === null || kind === 'any') return true
  if (isJsonList(value)) return kind === 'list' || kind === 'set' || kind === 'tuple'
  if (isJsonObject(value)) return kind === 'map'
  return kind === (typeof value === 'boolean' ? 'bool' : typeof value)
}

function withValue(whole: Value, [key, ...rest]: readonly string[], value: Value): Value {
  if (key === undefined) return value
  const map = new Map(isMap(whole) ? whole : [])
  return map.set(key, withValue(map.get(key) ?? null, rest, value))
}

function leavesOf(json: Json | undefined): Json[] {
  if (json === undefined || json === null) return []
  return typeof json === 'object' ? Object.values(json).flatMap(leavesOf) : [json]
}
