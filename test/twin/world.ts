import type {Provenance, Snapshot} from '../../src/emulator/store.js'
import type {Json} from '../../src/model/json/json.js'
import type {StateResource} from '../oracle/state-file.js'

/** One fixture's state, as if it were the root module, and what Azure holds for it. */
export interface World {
  readonly resources: readonly StateResource[]
  readonly store: Snapshot
  readonly provenance: Readonly<Record<string, Provenance>>
  readonly dataPlane: readonly (readonly [string, Json])[]
}

export const NOTHING: World = {resources: [], store: [], provenance: {}, dataPlane: []}

/** A copy with one text in place of another, in keys and values alike. Azure spells some ids in capitals. */
export function respelled<Value>(value: Value, from: string, to: string): Value {
  if (value === undefined) return value
  return JSON.parse(JSON.stringify(value).replaceAll(from, to).replaceAll(from.toUpperCase(), to.toUpperCase()))
}
