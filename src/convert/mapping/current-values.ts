import type {DeepMaps, WatchedPath} from '../../catalog/entry.js'
import type {Expression} from '../../hcl/syntax.js'
import {stepName, traversalsIn} from '../../hcl/walk.js'
import {call, freshName, NULL, reference} from '../term/build.js'

/** Stands for the lookup's instance until the block that reads it has a label. */
export const CURRENT = '__current'

export const currentLabel = (resourceLabel: string): string => `${resourceLabel}_current`
export const isCurrentLabel = (label: string): boolean => /_current(_\d+)?$/.test(label)

/** The keys that lead from a body's root to a value. */
export type KeyPath = readonly string[]

export interface PlacedValue {
  readonly path: KeyPath
  readonly value: Expression
}

/** A path as JMESPath spells it. */
export const queryOf = (path: KeyPath): string =>
  path.map((key) => (/^[A-Za-z_]\w*$/.test(key) ? key : JSON.stringify(key))).join('.')

/** What one block's body reads from its own resource, as Azure has it when the plan is made. */
export class CurrentValues {
  /** The maps in which Azure must hold just the keys that the code has. */
  readonly maps: KeyPath[] = []
  /** The same for maps that lie deeper than a path can lead. */
  readonly deepMaps: DeepMaps[] = []
  /** The values that Azure must not have lost. */
  readonly watched: WatchedPath[] = []
  /** In a block that merges, the maps that `sensitive_body` must hold too. */
  readonly refills: PlacedValue[] = []
  /** By name, the queries that only a guard will read. */
  readonly forGuards: [name: string, query: string][] = []
  readonly #names = new Map<string, string>()

  /** `fixed` are the dotted paths whose change replaces the resource. An update resource `merges` into the live body. */
  constructor(
    private readonly fixed: readonly string[],
    readonly merges: boolean,
    readonly role: string,
  ) {}

  /** The answer to a JMESPath query, or null while the resource does not exist. */
  read(query: string, wanted?: string): Expression {
    return call('try', this.answer(query, wanted), NULL)
  }

  /** The same, but it fails while the resource does not exist. */
  answer(query: string, wanted = lastKeyOf(query)): Expression {
    const name = this.#names.get(query) ?? freshName(wanted, (one) => [...this.#names.values()].includes(one))
    this.#names.set(query, name)
    return reference(CURRENT, 'output', name)
  }

  /** A lookup would hand the old value on to a replacement, and a guard would take its first answer for a change. */
  isFixed(path: KeyPath): boolean {
    const own = `${path.join('.')}.`
    return this.fixed.some((other) => own.startsWith(`${other}.`) || other.startsWith(own))
  }

  /** By name, the queries that the expression still reads, now that its constants are folded. */
  readBy(expression: Expression): [name: string, query: string][] {
    const read = traversalsIn(expression).flatMap(({root, steps}) => (root === CURRENT ? [stepName(steps[1])] : []))
    return [...this.#names].flatMap(([query, name]) => (read.includes(name) ? [[name, query]] : []))
  }
}

const lastKeyOf = (query: string): string => /^(?:\w+\.)*([A-Za-z_]\w*)/.exec(query)?.[1] ?? 'value'
