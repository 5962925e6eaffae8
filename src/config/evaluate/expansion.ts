import {attributeOf, type Block} from '../../hcl/syntax.js'
import type {InstanceKey} from '../../model/address.js'
import {remembered} from '../../model/collections/remembered.js'
import {evaluate, type Scope} from './expression.js'
import {
  attempt,
  isList,
  isMap,
  isPrimitive,
  itemsOf,
  numberOf,
  sortedEntries,
  UNKNOWN,
  type Value,
  ValueSet,
} from './value.js'

export type InstanceRepetition = 'count' | 'for_each' | 'single'

/** Far above any real estate; a larger count is left unknown rather than built. */
const LARGEST_COUNT = 1_000_000

const KEY_TYPES = {count: 'number', for_each: 'string', single: 'undefined'} as const

export function repetitionOf(block: Block): InstanceRepetition {
  if (attributeOf(block, 'for_each')) return 'for_each'
  return attributeOf(block, 'count') ? 'count' : 'single'
}

export function fitsRepetition(key: InstanceKey | undefined, repetition: InstanceRepetition): boolean {
  return typeof key === KEY_TYPES[repetition]
}

/** The instances of one resource block or module call, within one module instance. */
export class Expansion<Instance extends NonNullable<Value>> {
  readonly repetition: InstanceRepetition
  /** Each key with its `each.value`; undefined when the code does not tell. */
  readonly #elements: ReadonlyMap<InstanceKey | undefined, Value> | undefined
  #keyed: Map<InstanceKey, Instance> | undefined
  #keyless: Instance | undefined
  #whole: Value | undefined

  constructor(
    block: Block,
    private readonly scope: Scope,
    private readonly make: (key: InstanceKey | undefined, scope: Scope) => Instance,
  ) {
    this.repetition = repetitionOf(block)
    const argument = attributeOf(block, this.repetition)
    this.#elements =
      argument && this.repetition !== 'single'
        ? attempt(() => elementsOf(this.repetition, evaluate(argument.value, scope)))
        : SINGLE
  }

  /** Undefined when the keys are unknown. */
  instances(): Instance[] | undefined {
    return this.#elements && [...this.#elements.keys()].map((key) => this.instance(key))
  }

  /** Undefined when the key is of the right kind, but the keys are unknown. */
  has(key: InstanceKey | undefined): boolean | undefined {
    return fitsRepetition(key, this.repetition) && this.#elements?.has(key)
  }

  /** The instance as it would be under that key, whether or not the key is declared. */
  instance(key: InstanceKey | undefined): Instance {
    if (key === undefined) return (this.#keyless ??= this.make(key, this.scope))
    this.#keyed ??= new Map()
    return remembered(this.#keyed, key, () => this.make(key, this.#scopeFor(key)))
  }

  /** What a reference to the block gives. */
  value(): Value {
    if (!this.#elements) return UNKNOWN
    if (this.repetition === 'single') return this.instance(undefined)
    const keys = this.#elements.keys()
    this.#whole ??=
      this.repetition === 'count'
        ? Array.from(keys, (key) => this.instance(key))
        : new Map(Array.from(keys, (key) => [String(key), this.instance(key)]))
    return this.#whole
  }

  #scopeFor(key: InstanceKey): Scope {
    return (name) => {
      if (name === 'count') return new Map([['index', key]])
      if (name !== 'each') return this.scope(name)
      const value = this.#elements?.get(key)
      return new Map<string, Value>().set('key', key).set('value', value === undefined ? UNKNOWN : value)
    }
  }
}

const SINGLE = new Map([[undefined, null]])

function elementsOf(repetition: InstanceRepetition, value: Value): Map<InstanceKey, Value> | undefined {
  if (repetition === 'count') {
    if (!isPrimitive(value) || numberOf(value) > LARGEST_COUNT) return undefined
    return new Map(Array.from({length: numberOf(value)}, (_, index) => [index, null]))
  }
  if (isMap(value)) return new Map(sortedEntries(value))
  // A list gets here as one branch of a conditional whose other branch makes it a set.
  if (!isList(value) && !(value instanceof ValueSet)) return undefined
  const items = itemsOf(value)
  return items.every(isPrimitive) ? new Map(items.map((item) => [String(item), String(item)])) : undefined
}
