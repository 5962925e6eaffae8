// What recordings of real Azure show of each type. `npm run recordings` writes the store, and names its sources in it.
import {readFileSync} from 'node:fs'

import {armKey} from '../../model/arm-id.js'
import {packageFile} from '../../model/files/package-file.js'
import {areFacts, ChildArray, type Fact, type Facts, NEVER_RETURNED, SERVER_SET, Unordered} from './fact.js'
import {type Fill, Filled} from './filled.js'

export const RECORDED_FACTS = 'src/catalog/arm/recorded.json'

export interface RecordedProperty {
  readonly fills?: readonly Fill[]
  /** A value that a client had set outlived a PUT that omitted it. */
  readonly kept?: true
  /** Such a value was lost. */
  readonly reset?: true
  readonly neverReturned?: true
  readonly unordered?: true
}

/** By dotted path. A path runs through lists without naming an item. */
export type RecordedType = Readonly<Record<string, RecordedProperty>>

let store: ReadonlyMap<string, RecordedType> | undefined

/** Undefined for a type that no recording writes. Empty for one that Azure only ever gave back as it was sent. */
export function recordedOf(armType: string): RecordedType | undefined {
  store ??= new Map(Object.entries(JSON.parse(readFileSync(packageFile(RECORDED_FACTS), 'utf8')).types))
  return store.get(armKey(armType))
}

/** The value of a default that holds on every occasion. */
export function constantIn({fills: [fill, ...others] = []}: RecordedProperty): boolean | number | string | undefined {
  if (!fill || others.length > 0 || !('value' in fill) || Object.keys(fill).length > 1) return undefined
  return typeof fill.value === 'object' ? undefined : fill.value
}

function factOf(recorded: RecordedProperty, labelled: Fact | undefined): Fact | undefined {
  // These speak of every value, or of what lies inside, and a recorded default of one value only.
  if (typeof labelled === 'symbol' || labelled instanceof ChildArray || labelled instanceof Unordered) return labelled
  if (recorded.unordered) return new Unordered(labelled)
  if (areFacts(labelled)) return labelled
  if (recorded.kept) return SERVER_SET
  if (recorded.neverReturned) return NEVER_RETURNED
  if (!recorded.fills) return labelled
  return labelled === undefined
    ? (constantIn(recorded) ?? new Filled(recorded.fills))
    : new Filled(recorded.fills, labelled)
}

function withProperty(
  outer: Fact | undefined,
  [name, ...rest]: readonly string[],
  recorded: RecordedProperty,
): Fact | undefined {
  if (name === undefined) return factOf(recorded, outer)
  if (outer instanceof Unordered) return new Unordered(withProperty(outer.fact, [name, ...rest], recorded))
  if (outer !== undefined && !areFacts(outer)) return outer
  const key = Object.keys(outer ?? {}).find((each) => armKey(each) === armKey(name)) ?? name
  const inner = withProperty(outer?.[key], rest, recorded)
  return inner === undefined ? outer : {...outer, [key]: inner}
}

/** A type's model-labelled facts, with what the recordings show. */
export function withRecorded(armType: string, labelled: Facts): Facts {
  // Inner paths come first, so that the facts of a list's items outrank a default for the whole list.
  const facts = Object.entries(recordedOf(armType) ?? {}).reduceRight<Fact | undefined>(
    (all, [path, recorded]) => withProperty(all, path.split('.'), recorded),
    labelled,
  )
  return areFacts(facts) ? facts : labelled
}
