import type {InputChange} from '../../config/evaluate/steer.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {unlessRefused} from '../../model/run/unless-refused.js'
import {HIDDEN} from '../../plan/secrets.js'
import {harmBetween, isPlanned, keyOf, type Lead, type Standing, stands} from './standing.js'

/** Each costs a plan or two. Advice that is left over stays untested. */
const MOST_ATTEMPTS = 12

export const inputName = ({path, module}: InputChange): string => `${path.join('.')} on ${module}`

/** Tries changes of inputs: all at once, and in halves only if that does harm or one of them does no good. */
export class AdviceTrials<Attempt extends Standing> {
  /** In the order that they are written. */
  readonly taken: InputChange[] = []
  readonly #withdrawn = new Map<string, Diagnostic>()
  readonly #seen = new Set<string>()
  #attemptsLeft = MOST_ATTEMPTS

  constructor(
    /** How things stand with all that is taken. */
    public current: Attempt,
    private readonly attempt: (changes: readonly InputChange[]) => Promise<Attempt>,
  ) {}

  /** One for each change that was found wanting. */
  get notes(): Diagnostic[] {
    return [...this.#withdrawn.values()]
  }

  /** Returns whether any was taken. Each change is tried once, however often it is given. */
  async run(leads: readonly Lead[]): Promise<boolean> {
    const fresh = leads.filter(({change}) => !this.#seen.has(keyOf(change)) && !keyOf(change).includes(HIDDEN))
    for (const {change} of fresh) this.#seen.add(keyOf(change))
    const before = this.taken.length
    await this.#try(fresh)
    return this.taken.length > before
  }

  /** The change as a result gives it; undefined if it is no good. */
  reviewed(change: InputChange): InputChange | undefined {
    if (this.#withdrawn.has(keyOf(change))) return undefined
    return {...change, tested: isPlanned(this.current) && this.taken.some((one) => keyOf(one) === keyOf(change))}
  }

  async #try(given: readonly Lead[]): Promise<void> {
    const leads = given.filter((lead) => stands(lead, this.current))
    const changes = new Map(leads.map(({change}) => [keyOf(change), change]))
    const [first] = leads
    if (!first || this.#attemptsLeft-- <= 0) return
    const after = await unlessRefused(this.attempt([...this.taken, ...changes.values()]))
    const harm = after ? harmBetween(this.current, after) : 'the plan fails'
    const useful = new Set(leads.flatMap((lead) => (after && !stands(lead, after) ? keyOf(lead.change) : [])))
    if (after && !harm && useful.size === changes.size) {
      this.taken.push(...changes.values())
      this.current = after
    } else if (changes.size === 1) {
      this.#withdraw(first, harm ?? 'nothing is better')
    } else {
      const half = !harm && useful.size > 0 ? useful : new Set([...changes.keys()].slice(0, changes.size / 2))
      await this.#try(leads.filter(({change}) => half.has(keyOf(change))))
      await this.#try(leads.filter(({change}) => !half.has(keyOf(change))))
    }
  }

  #withdraw({change, address}: Lead, outcome: string): void {
    this.#withdrawn.set(keyOf(change), {
      severity: 'note',
      code: 'advice-withdrawn',
      message: `A change of ${inputName(change)} was tried, and is not advised: with it, ${outcome}.`,
      address,
    })
  }
}
