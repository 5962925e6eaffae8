/**
 * What `npm run definitions` writes for one namespace: lines of JSON, compressed with Brotli. The first line is the
 * `Index`, and each later one a `Shape`, numbered from 0. A line is parsed only when a lookup reaches it.
 */
export const DEFINITIONS_FOLDER = 'definitions'

export const fileOf = (namespace: string): string => `${namespace.toLowerCase()}.jsonl.br`

/** The shape of a body, by ARM type in lower case, then by API version. */
export type Index = Readonly<Record<string, Readonly<Record<string, number>>>>

/** The first three are numbered as Microsoft's definitions number them. */
export const FLAGS = {required: 1, readOnly: 2, writeOnly: 4, holdsIds: 32} as const

export type Scalar = boolean | number | string

export type Property = readonly [shape: number, flags?: number, statedDefault?: Scalar]

export interface PackedShape {
  readonly kind: 'any' | 'boolean' | 'integer' | 'list' | 'object' | 'string'
  readonly sensitive?: true
  /** A string's enumerated values. */
  readonly words?: readonly string[]
  /** It may have no other value. */
  readonly closed?: true
  /** A list's items. */
  readonly item?: number
  readonly properties?: Readonly<Record<string, Property>>
  /** The values under keys of the user's own choosing. */
  readonly values?: number
  /** The property whose value picks one of the `variants`, each of which adds properties. */
  readonly discriminator?: string
  readonly variants?: Readonly<Record<string, number>>
}
