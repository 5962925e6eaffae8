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

export function union(traces: readonly MaybeTrace[]): MaybeTrace {
  const present = [...new Set(traces)].filter((trace) => trace !== undefined)
  if (present.length <= 1) return present[0]
  const byName = new Map<string, Trace[]>()
  for (const [name, member] of present.flatMap((trace) => [...(trace.members ?? [])])) {
    append(byName, name, member)
  }
  return {
    origins: [...new Set(present.flatMap((trace) => trace.origins))],
    members: new Map([...byName].flatMap(([name, members]) => withName(name, union(members)))),
    elements: union(present.map((trace) => trace.elements)),
  }
}

export const withName = (name: string, trace: MaybeTrace): [string, Trace][] => (trace ? [[name, trace]] : [])

const contents = new WeakMap<Trace, MaybeTrace>()

/** Any member or element. */
export function contentsOf(trace: MaybeTrace): MaybeTrace {
  if (trace && !contents.has(trace)) contents.set(trace, union([...(trace.members?.values() ?? []), trace.elements]))
  return trace && contents.get(trace)
}

export function originsIn(trace: MaybeTrace): readonly Origin[] {
  return trace ? [...new Set([...trace.origins, ...originsIn(contentsOf(trace))])] : []
}
