import type {ResourceDeclaration} from '../../config/module-tree.js'
import {append} from '../../model/collections/multimap.js'

/** An instance as a whole object, or a value made from one of its attributes. */
export interface Origin {
  readonly resource: ResourceDeclaration
  readonly attribute?: string
}

/** Where the parts of a value may come from. Undefined stands for a value with no part from a resource. */
export interface Trace {
  readonly origins: readonly Origin[]
  readonly members?: ReadonlyMap<string, Trace>
  /** What any member or element may be, beyond the members that are known by name. */
  readonly elements?: Trace
}

export type MaybeTrace = Trace | undefined

export const collectionOf = (elements: MaybeTrace): MaybeTrace => elements && {origins: [], elements}

const ids = new WeakMap<Trace, number>()
let traceCount = 0
/** By the first trace, then by the ids of them all. Locals that read each other ask for the same unions many times. */
const unions = new WeakMap<Trace, Map<string, Trace>>()

export function union(traces: readonly MaybeTrace[]): MaybeTrace {
  const first = traces.find((trace) => trace !== undefined)
  if (!first || traces.every((trace) => trace === undefined || trace === first)) return first
  const present = [...new Set(traces)].filter((trace) => trace !== undefined)
  for (const trace of present) if (!ids.has(trace)) ids.set(trace, traceCount++)
  const key = present.map((trace) => ids.get(trace)).join()
  const known = unions.get(first) ?? new Map<string, Trace>()
  unions.set(first, known.set(key, known.get(key) ?? merged(present)))
  return known.get(key)
}

function merged(traces: readonly Trace[]): Trace {
  const byName = new Map<string, Trace[]>()
  for (const [name, member] of traces.flatMap((trace) => [...(trace.members ?? [])])) {
    append(byName, name, member)
  }
  return {
    origins: [...new Set(traces.flatMap((trace) => trace.origins))],
    members: new Map([...byName].flatMap(([name, members]) => withName(name, union(members)))),
    elements: union(traces.map((trace) => trace.elements)),
  }
}

export const withName = (name: string, trace: MaybeTrace): [string, Trace][] => (trace ? [[name, trace]] : [])

const contents = new WeakMap<Trace, MaybeTrace>()

/** Any member or element. */
export function contentsOf(trace: MaybeTrace): MaybeTrace {
  if (trace && !contents.has(trace)) contents.set(trace, union([...(trace.members?.values() ?? []), trace.elements]))
  return trace && contents.get(trace)
}

const allOrigins = new WeakMap<Trace, readonly Origin[]>()

/** At any depth. */
export function originsIn(trace: MaybeTrace): readonly Origin[] {
  if (!trace) return []
  if (!trace.members && !trace.elements && trace.origins.length < 2) return trace.origins
  if (!allOrigins.has(trace)) {
    const inner = [...(trace.members?.values() ?? []), trace.elements].flatMap(originsIn)
    allOrigins.set(trace, [...new Set([...trace.origins, ...inner])])
  }
  return allOrigins.get(trace) ?? []
}
