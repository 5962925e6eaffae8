import type {Json, JsonObject} from '../../model/json/json.js'

/** A property that Azure works out from a sibling, if a request sends only that. */
export interface Derivation {
  readonly from: string
  /** The result, where the property can also hold what the sibling cannot say. */
  readonly as?: (source: Json) => JsonObject
}

/** What Azure takes to mean the same at one place in a body, beyond what its type definitions say. */
export interface Equivalence {
  /** `final-segment` is for an id that names one thing under any scope, or none. */
  readonly spelling?: 'caseless' | 'final-segment' | 'location'
  /** Of a list: its order means nothing. */
  readonly isSet?: true
  /** Of a list: the first of these that an item has tells it from the others. The default is `name`, then `id`. */
  readonly keyedBy?: readonly string[]
  /** Of a list: an item with these values is the same as none. */
  readonly idle?: JsonObject
  /** Of an object: properties that Azure also takes, and may give back, as a list under the plural name. */
  readonly plurals?: Readonly<Record<string, string>>
  /** Of an object. */
  readonly derived?: Readonly<Record<string, Derivation>>
}

/** By dotted path in the body. A path runs through lists without naming an item. */
export type Equivalences = Readonly<Record<string, Equivalence>>

export type EquivalencesByType = Readonly<Record<string, Equivalences>>

const each =
  (equivalence: Equivalence) =>
  (...paths: string[]): Equivalences =>
    Object.fromEntries(paths.map((path) => [path, equivalence]))

export const caseless = each({spelling: 'caseless'})
export const sets = each({isSet: true})

export function under(prefix: string, equivalences: Equivalences): Equivalences {
  return Object.fromEntries(Object.entries(equivalences).map(([path, value]) => [`${prefix}.${path}`, value]))
}
