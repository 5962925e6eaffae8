import type {Source} from './sources.js'

/** How an azurerm type stands to ARM, where that is not "its id is the id of one resource, which it owns". */
export type IdRule = FoldRule | KeepRule | OwnRule

/** The type owns an ARM resource. */
export interface OwnRule {
  readonly kind: 'own'
  /** That resource's id, where azapi would not find it by itself. */
  readonly armId?: Source
  /** The parents under which ARM serves that same resource too. */
  readonly scopes?: Source
  /** The other ARM resources that the type owns, by the name of the block that declares them. */
  readonly children?: Readonly<Record<string, Source>>
  /** The ARM type of those children, by which they are found once the parent's azurerm state is gone. */
  readonly childType?: string
  /** For a state that gives only its parent's name, which is unique across Azure. `path` leads from parent to child. */
  readonly namedParent?: {readonly argument: string; readonly type: string; readonly path: string}
  /** A mapping that holds where azapi cannot read azurerm's id. It decides the route of a block with no state. */
  readonly isOddWhen?: string
  /** Whether it holds key material, and so moves only on request. */
  readonly secret?: true
  /** Whether the newest API version, which azapi reads with after a move, lacks properties that azurerm sets. */
  readonly reshaped?: true
}

/** What a fold leaves in its owner's body. */
export interface FoldedValue {
  /** Where it lies in the owner's body, under `properties`. */
  readonly property: string
  /** Ids or names that the owner's body must hold before the instance may be forgotten. */
  readonly values: Source
}

/** The type sets a property of an ARM resource that another type owns. Moving it would give that two owners. */
export interface FoldRule extends FoldedValue {
  readonly kind: 'fold'
  readonly owner: Source
  /**
   * Set for an item of a list that other roots add to as well, so that no body can own it. It stays on azurerm, and its
   * owner converts and keeps the list, unless that has the block `inlineAs`.
   */
  readonly sharedList?: {readonly armType: string; readonly inlineAs: string}
}

/** The type is nothing that an `azapi_resource` can own. */
export interface KeepRule {
  readonly kind: 'keep'
  readonly why: 'action' | 'data-plane' | 'no-get' | 'no-put' | 'secret'
}

/** By azurerm type, less the `azurerm_`. */
export type IdRules = Readonly<Record<string, IdRule>>

export function own(rule: Omit<OwnRule, 'kind'> = {}): OwnRule {
  return {kind: 'own', ...rule}
}

export function fold(owner: Source, value: FoldedValue): FoldRule {
  return {kind: 'fold', owner, ...value}
}

export function keep(why: KeepRule['why']): KeepRule {
  return {kind: 'keep', why}
}
