import type {Filled} from './filled.js'

/** Azure chooses the value, or keeps the one it has, when a request leaves it out. */
export const SERVER_SET = Symbol('server-set')

/** A GET does not give the value back, or only in part, so there is nothing live to compare it with. */
export const NEVER_RETURNED = Symbol('never-returned')

/** What a parent's PUT does to the children in an array that it leaves out. Sending `[]` always deletes them. */
export type Omission = 'deletes' | 'keeps' | 'unproven' | {readonly keepsSince: string}

/** An array in a parent's body whose items are ARM resources of their own. */
export class ChildArray {
  constructor(
    readonly type: string,
    readonly omission: Omission,
  ) {}
}

/** A default that goes by several values, such as 0 for "let Azure choose". */
export class Synonyms {
  constructor(readonly values: readonly (number | string)[]) {}
}

/** A list whose order Azure does not keep. `fact` is what else is known of it: its default, or the facts of its items. */
export class Unordered {
  constructor(readonly fact?: Fact) {}
}

/**
 * What a PUT does with a property that it leaves out. A plain value is the server's default. An object gives the facts
 * of the properties inside, or of each item if the property is an array.
 */
export type Fact =
  | boolean
  | number
  | string
  | readonly string[]
  | typeof SERVER_SET
  | typeof NEVER_RETURNED
  | ChildArray
  | Filled<Fact>
  | Synonyms
  | Unordered
  | Facts

export interface Facts {
  readonly [property: string]: Fact
}

/** By ARM type. Each entry has the shape of a body. */
export type FactsByType = Readonly<Record<string, Facts>>

export function areFacts(fact: Fact | undefined): fact is Facts {
  return typeof fact === 'object' && Object.getPrototypeOf(fact) === Object.prototype
}

export function serverSet(...properties: string[]): Facts {
  return Object.fromEntries(properties.map((property) => [property, SERVER_SET]))
}

export function offByDefault(...properties: string[]): Facts {
  return Object.fromEntries(properties.map((property) => [property, false]))
}
