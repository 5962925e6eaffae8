import type {KeptValue, Mapping} from '../entry.js'

export interface TwoNames {
  readonly value: Mapping
  readonly attributes: Record<string, Mapping>
  readonly kept: Record<string, KeptValue>
}

/** For an argument that has two names, of which the code sets at most one. The default is the newer name's. */
export function twoNames(older: string, newer: string): TwoNames {
  const value = `coalesce(${older}, ${newer})`
  return {value, attributes: {[older]: value, [newer]: value}, kept: {[newer]: {aliases: [older]}}}
}
