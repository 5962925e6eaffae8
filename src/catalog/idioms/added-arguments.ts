import type {ArgumentRules, Mapping} from '../entry.js'

/** For arguments that came with a default in this release. The releases before it send nothing for them. */
export function addedIn(until: string, ...paths: string[]): ArgumentRules['earlierDefaults'] {
  return Object.fromEntries(paths.map((path) => [path, {value: null, until}]))
}

/** The value, where the argument is not null. Else the key is left to Azure. */
export const ifKnown = (argument: Mapping, value: Mapping = argument): Mapping =>
  `optional(${argument} == null ? null : (${value}))`
