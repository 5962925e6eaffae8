import type {ResourceDeclaration} from '../config/module-tree.js'

/** Stable, so that scripts can count reasons. */
export type StayCode =
  | 'association'
  | 'attribute'
  | 'azurerm-version'
  | 'cycle'
  | 'ignore-changes'
  | 'live-body'
  | 'not-editable'
  | 'not-in-catalog'
  | 'not-selected'
  | 'price'
  | 'provider'
  | 'refactoring'
  | 'secret'
  | 'state'
  | 'unsupported'

/** What a root can agree to: `--allow rewrite` pays the first, and `--accept safeguard-lost` the second. */
export type Price = 'rewrite' | 'safeguard-lost'

export interface StayReason {
  readonly code: StayCode
  readonly reason: string
  /** Set where it converts once these are paid. */
  readonly prices?: readonly Price[]
}

/** A reason with the block that it holds for. */
export interface Objection extends StayReason {
  readonly resource: ResourceDeclaration
}

/** A step that can refuse returns `Result | StayReason`. Inside a mapping, `MappingJournal.refuse` takes the reason instead. */
export function isStay(result: unknown): result is StayReason {
  return typeof result === 'object' && result !== null && 'code' in result && 'reason' in result
}
