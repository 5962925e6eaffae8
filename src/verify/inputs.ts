import type {ResourceInstance} from '../config/evaluate/resource-instance.js'
import {inputFor, steer} from '../config/evaluate/steer.js'
import type {ResourceAddress} from '../model/address.js'
import type {Json} from '../model/json.js'
import type {ResourceChange} from '../plan/plan.js'
import {compareRequests, type Request, requestOf} from './azapi-request.js'
import {type Code, plannedOf} from './code.js'
import type {Difference} from './differences.js'
import {leavesOf, overlaps, type Planned} from './planned-value.js'
import type {InputAdvice} from './verdict.js'

/** Each trace evaluates the module many times. A plan with more to mend than this shows the rest on the next run. */
const MOST_TRACES = 100

/** Finds the module input that would keep a value as it is, by trying inputs on the code. */
export class InputTracer {
  readonly #code: Code
  #tracesLeft = MOST_TRACES

  constructor(code: Code) {
    this.#code = code
  }

  /** `live` is given for an `azapi_resource`, whose values are compared as ARM compares them. */
  keeping({address}: ResourceChange, difference: Difference, live: Request | undefined): InputAdvice | undefined {
    const {path, kind} = difference
    const value = (difference.live ?? null) as Json
    if (kind === 'unknown') return undefined
    if (!live)
      return this.giving(
        address,
        path.map((step) => (typeof step === 'string' ? step : step.item)),
        value,
      )

    const evaluation = this.#spend(address)
    const isMet = (instance: ResourceInstance): boolean => {
      const written = (name: string): [string, Planned] => [name, plannedOf(instance.argument(name))]
      const sent = requestOf(Object.fromEntries(['type', 'body', 'tags', 'ignore_null_property'].map(written)))
      return !compareRequests(live, sent).differences.some((other) => overlaps(other.path, path))
    }
    const leaves = leavesOf(value)
    // A body often wraps an input, as in `[{id = input}]`, or turns a flag into a word.
    const values =
      path[0] === 'tags'
        ? [(live.tags ?? {}) as Json]
        : [value, ...(typeof value === 'object' ? [leaves, ...leaves] : []), false, true]
    return evaluation && steer(evaluation, {address, values, isMet})
  }

  /** The input under which an argument takes a value. */
  giving(address: ResourceAddress, path: readonly (number | string)[], value: Json): InputAdvice | undefined {
    const evaluation = this.#spend(address)
    return evaluation && inputFor(evaluation, address, path, value)
  }

  #spend({module}: ResourceAddress): Code['evaluation'] {
    if (module.length === 0 || this.#tracesLeft === 0) return undefined
    this.#tracesLeft -= 1
    return this.#code.evaluation
  }
}
