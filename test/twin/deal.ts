// Every case in every form and stage would take hours, so a seed deals them out.
import {digest} from '../oracle/cache.js'
import {type Judged, replaces} from './case.js'
import type {Form} from './forms.js'
import type {Stage} from './stages.js'

export interface Place {
  readonly form: Form
  readonly stage: Stage
}

export interface Deal {
  /** The type's. */
  readonly name: string
  readonly seed?: number
  /** Runs each case in every form and stage that it suits. */
  readonly everywhere?: boolean
  /** How many of a type's edits in place are planned alone. */
  readonly most?: number
}

export const drawOf = (...parts: readonly unknown[]) => Number.parseInt(digest(parts).slice(0, 6), 16)

/** The places where a case runs. */
export function dealt<One extends Place>(
  one: Judged,
  places: readonly One[],
  {name, seed = 1, everywhere}: Deal,
): One[] {
  // Both forms have the same values, so they deploy and destroy the same.
  const suited = places.filter(({form}) => one.lifecycle ?? form === (one.form ?? form))
  const draw = drawOf(seed, name, one.title)
  const oneOf = (all: readonly One[]) => all.filter((_, index) => everywhere || index === draw % all.length)
  const [unguarded, guarded] = [true, false].map((is) => suited.filter(({stage}) => (stage === 'moved') === is)) as [
    One[],
    One[],
  ]
  // What only a replacement can change cannot drift in Azure.
  if (replaces(one) && one.drifts && !one.applies) return []
  // Only an apply shows that a replacement with no guard loses nothing.
  if (replaces(one)) return [...oneOf(guarded), ...(one.applies || everywhere ? unguarded : [])]
  // Guards change the order of an apply, and what is known in its plan.
  const editsSeveral = one.subject === undefined && !one.lifecycle
  return editsSeveral ? [...oneOf(guarded), ...unguarded] : oneOf(suited)
}

/**
 * The cases, with only so many of the edits in place that are planned alone. What takes something away comes first, with
 * drift: among other edits, a write hides that nothing would have been planned for these.
 */
export function thinned(cases: readonly Judged[], {name, seed = 1, most = Infinity}: Deal): Judged[] {
  const rank = ({title}: Judged) => Number(!/^(drift|take from|unset) /.test(title))
  const drawn = cases
    .filter((one) => !one.applies && !replaces(one))
    .map((one) => ({one, draw: drawOf(seed, one.title, name)}))
    .sort((a, b) => rank(a.one) - rank(b.one) || a.draw - b.draw)
  const left = new Set(drawn.slice(most).map(({one}) => one))
  return cases.filter((one) => !left.has(one))
}
