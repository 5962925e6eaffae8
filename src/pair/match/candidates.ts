import {groupBy} from '../../model/collections/multimap.js'
import type {Claimant, Offer} from './links.js'
import {agree, ancestry, parentsDiffer, type Traits} from './match.js'

const MOST_SHOWN = 10
/** Keeps the search linear when thousands are in doubt at once. */
const MOST_EXAMINED = 200

/** The unpaired targets that are worth showing a person beside an unpaired source. */
export class Candidates {
  readonly #byDepth = new Map<number, Map<string, Offer[]>>()

  constructor(private readonly offers: readonly Offer[]) {}

  /** From the nearest module instance that has any: those that may be it, and those that differ in one thing. */
  of({traits}: Claimant): {agreeing: Offer[]; differing: Offer[]} {
    for (let depth = traits.address.module.length; depth >= 0; depth--) {
      const near =
        this.#at(depth)
          .get(keyOf(traits, depth) ?? '')
          ?.slice(0, MOST_EXAMINED) ?? []
      const agreeing = near.filter((offer) => agree(traits, offer.traits))
      const isClose = (other: Traits) =>
        (traits.name !== undefined && traits.name === other.name) ||
        (depth >= (traits.anchor ?? 0) && !parentsDiffer(traits, other))
      const differing = near.filter((offer) => isClose(offer.traits))
      if (agreeing.length + differing.length === 0) continue
      return {agreeing: agreeing.slice(0, MOST_SHOWN), differing: differing.slice(0, MOST_SHOWN)}
    }
    return {agreeing: [], differing: []}
  }

  #at(depth: number): Map<string, Offer[]> {
    const groups = this.#byDepth.get(depth) ?? groupBy(this.offers, ({traits}) => keyOf(traits, depth))
    this.#byDepth.set(depth, groups)
    return groups
  }
}

function keyOf(traits: Traits, depth: number): string | undefined {
  const module = ancestry(traits, depth)
  return module === undefined ? undefined : `${traits.type} ${module}`
}
