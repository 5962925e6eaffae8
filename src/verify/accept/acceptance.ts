import type {Place} from '../../model/diagnostic.js'
import type {Json} from '../../model/json/json.js'

export const ACCEPT_FILE = 'azshift.accept.yaml'

export const ACCEPT_VERSION = 1

/** What `--accept` takes. A plan that is incomplete proves nothing, so there is nothing in it to have reviewed. */
export const ACCEPTABLE_FINDINGS = [
  'latent-loss',
  'latent-replacement',
  'safeguard-lost',
  'unsafe-edit',
  'orphaned',
  'double-owned',
  'type-casing',
  'output-changed',
] as const

export type AcceptableFinding = (typeof ACCEPTABLE_FINDINGS)[number]

/** `--accept` takes none of these: each is accepted at one address. */
export const ACCEPTABLE_GRADES = ['state-only', 'rewrite', 'change', 'destructive'] as const

/** One finding, write or change, named closely enough that no other can be taken for it. */
export interface ReviewItem {
  /** A finding's code, or the grade of a resource. */
  readonly code: AcceptableFinding | (typeof ACCEPTABLE_GRADES)[number]
  /** A resource instance, or `output.NAME`. */
  readonly address: string
  /** For the deposed object at that address. */
  readonly deposed?: boolean
  readonly path?: string
  /** As a report shows it, with secrets hidden. Null for a value that is dropped. */
  readonly new?: Json
  /** With none, it holds in every workspace. */
  readonly workspace?: string
}

/** An entry of the acceptance file. */
export interface AcceptEntry extends ReviewItem {
  readonly reason: string
  readonly place?: Place
}

/** A finding's code takes every finding of that code. An entry takes one item. */
export type Acceptance = AcceptableFinding | AcceptEntry

export interface AcceptedItem extends ReviewItem {
  /** `map` is a `forget` that a person chose there. */
  readonly by: 'code' | 'entry' | 'map'
  readonly reason: string
}

/** An acceptance that took nothing. It leaves out the entry's value, which nothing has checked for secrets. */
export interface UnmatchedAcceptance {
  readonly code: ReviewItem['code']
  /** Empty for `--accept`. */
  readonly address: string
  readonly path?: string
  readonly place?: Place
  readonly message: string
  readonly remedy: string
}
