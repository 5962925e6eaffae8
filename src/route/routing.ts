import type {ArmId} from '../model/arm-id.js'

export const ROUTES = ['move', 'import', 'split', 'fold', 'keep'] as const

export type Route = (typeof ROUTES)[number]

/** The way that one azurerm instance takes to azapi. */
export interface Routing {
  readonly route: Route
  readonly reason: string
  /** The resource's own id. For a fold, its owner's. */
  readonly armId: ArmId | undefined
  /** ARM children that the instance holds as inline blocks. Each needs an import. */
  readonly children: readonly ArmId[]
  /** For a fold: ids or names that the owner's body holds once it has taken the instance over. */
  readonly foldedValues: readonly string[]
}
