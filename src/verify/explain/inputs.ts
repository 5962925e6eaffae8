import type {Evaluation} from '../../config/evaluate/evaluation.js'
import {formsOf} from '../../config/evaluate/input-values.js'
import type {ResourceInstance} from '../../config/evaluate/resource-instance.js'
import {inputFor, steer, withChange} from '../../config/evaluate/steer.js'
import type {ResourceAddress} from '../../model/address.js'
import type {Json} from '../../model/json/json.js'
import {overlaps} from '../../model/json/json-path.js'
import type {Difference} from '../compare/differences.js'
import {type Code, plannedOf} from '../evidence/code.js'
import type {Planned} from '../evidence/planned-value.js'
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
    const traceable = differences.filter(({kind, needsOtherVersion}) => kind !== 'unknown' && !needsOtherVersion)
    // One input often decides several values. What it adds is traced last, since it may be gone by then.
    const addedLast = traceable.toSorted((a, b) => Number(a.kind === 'added') - Number(b.kind === 'added'))
    let code: Evaluation | undefined
    for (const difference of addedLast) {
      if (found.has(difference) || !this.#spend(address)) continue
      code ??= this.#code.evaluation
      const steps = difference.path.map((step) => (typeof step === 'string' ? step : step.item))
      const input =
        code && (live ? undoing(code, address, difference, live) : inputFor(code, address, steps, liveOf(difference)))
      if (!code || !input) continue
      const changed = withChange(code, input)
      const [before = [], after = []] = live
        ? [code, changed].map((each) => pathsIn(each.instanceAt(address), live))
        : []
      const isEnded = ({path}: Difference) => touches(before, path) && !touches(after, path)
      for (const each of [difference, ...traceable.filter(isEnded)]) found.set(each, input)
      code = changed
    }
    return found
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

type Path = Difference['path']

const touches = (paths: readonly Path[], path: Path): boolean => paths.some((other) => overlaps(other, path))

/** Where the instance, as the code alone gives it, differs from the live resource. */
function pathsIn(instance: ResourceInstance | undefined, live: Request): Path[] {
  const written = (name: string): [string, Planned] => [name, instance && plannedOf(instance.argument(name))]
  const sent = requestOf(Object.fromEntries(['type', 'body', 'tags', 'ignore_null_property'].map(written)))
  return compareRequests(live, sent).differences.map(({path}) => path)
}

/** The input that ends one difference, and starts no other. */
function undoing(code: Evaluation, address: ResourceAddress, difference: Difference, live: Request) {
  const before = pathsIn(code.instanceAt(address), live)
  const isMet = (instance: ResourceInstance): boolean => {
    const paths = pathsIn(instance, live)
    return (
      !touches(paths, difference.path) &&
      paths.every((path) => before.some((old) => old.length <= path.length && overlaps(old, path)))
    )
  }
  const [first, key] = difference.path
  if (first !== 'tags') {
    const keys = difference.path.slice(-1).filter((step) => typeof step === 'string')
    return steer(code, {address, values: formsOf(liveOf(difference)), keys, isMet})
  }
  const own = difference.live === undefined || difference.live === null ? [] : [liveOf(difference)]
  return steer(code, {
    address,
    values: [...own, (live.tags ?? {}) as Json, false, true],
    keys: typeof key === 'string' ? [key] : [],
    isMet,
  })
}
