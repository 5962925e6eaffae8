import type {ResourceInstance} from '../../config/evaluate/resource-instance.js'
import {inputFor, steer} from '../../config/evaluate/steer.js'
import type {ResourceAddress} from '../../model/address.js'
import type {Json} from '../../model/json/json.js'
import {overlaps} from '../../model/json/json-path.js'
import type {Difference} from '../compare/differences.js'
import {type Code, plannedOf} from '../evidence/code.js'
import {leavesOf, type Planned} from '../evidence/planned-value.js'
import {compareRequests, type Request, requestOf} from '../request/azapi-request.js'
import type {InputAdvice} from '../verdict.js'

/** Each trace evaluates the module many times. A plan with more to mend than this shows the rest on the next run. */
const MOST_TRACES = 100

const liveOf = ({live}: Difference): Json => (live ?? null) as Json

/** Finds the module input that would keep a value as it is, by trying inputs on the code. */
export class InputTracer {
  readonly #code: Code
  #tracesLeft = MOST_TRACES

  constructor(code: Code) {
    this.#code = code
  }

  /** `live` is given for an `azapi_resource`, whose values are compared as ARM compares them. */
  keeping(
    address: ResourceAddress,
    differences: readonly Difference[],
    live: Request | undefined,
  ): Map<Difference, InputAdvice> {
    const found = new Map<Difference, InputAdvice>()
    // One input often decides several values. What it adds is traced last, and first with the values found by then.
    const addedLast = differences.toSorted((a, b) => Number(a.kind === 'added') - Number(b.kind === 'added'))
    for (const difference of addedLast.filter(
      ({kind, needsOtherVersion}) => kind !== 'unknown' && !needsOtherVersion,
    )) {
      const steps = difference.path.map((step) => (typeof step === 'string' ? step : step.item))
      const earlier = difference.kind === 'added' ? [...found.values()].map(({value}) => value) : []
      const input = live
        ? this.#undoing(address, difference, live, earlier)
        : this.giving(address, steps, liveOf(difference))
      if (input) found.set(difference, input)
    }
    return found
  }

  #undoing(
    address: ResourceAddress,
    difference: Difference,
    live: Request,
    earlier: readonly Json[],
  ): InputAdvice | undefined {
    const evaluation = this.#spend(address)
    const isMet = (instance: ResourceInstance): boolean => {
      const written = (name: string): [string, Planned] => [name, plannedOf(instance.argument(name))]
      const sent = requestOf(Object.fromEntries(['type', 'body', 'tags', 'ignore_null_property'].map(written)))
      return !compareRequests(live, sent).differences.some(({path}) => overlaps(path, difference.path))
    }
    const value = difference.path[0] === 'tags' ? ((live.tags ?? {}) as Json) : liveOf(difference)
    // A body often wraps an input, as in `[{id = input}]`, or turns a flag into a word.
    const unwrapped = typeof value === 'object' && value !== null ? [leavesOf(value), ...leavesOf(value)] : []
    const tryWith = (values: readonly Json[]): InputAdvice | undefined =>
      evaluation && values.length > 0 ? steer(evaluation, {address, values, isMet}) : undefined
    return tryWith(earlier) ?? tryWith([value, ...unwrapped, false, true])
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
