import type {ArmId} from '../model/arm-id.js'
import type {State} from '../state/state.js'
import type {ReasonCode} from './reasons.js'

export const ROUTES = ['move', 'import', 'split', 'fold', 'keep'] as const

export type Route = (typeof ROUTES)[number]

export const STRATEGIES = ['auto', 'moved', 'import'] as const

export type Strategy = (typeof STRATEGIES)[number]

/** The way that one azurerm instance takes to azapi. */
export interface Routing {
  readonly route: Route
  readonly code: ReasonCode
  readonly reason: string
  /** The resource's own id. For a fold, its owner's. */
  readonly armId: ArmId | undefined
  /** ARM children that the instance holds as inline blocks. Each needs an import. An `import` may have them too. */
  readonly children: readonly ArmId[]
  /** For a fold: ids or names that the owner's body holds once it has taken the instance over. */
  readonly foldedValues: readonly string[]
}

export interface RouteOptions {
  /** `import` turns each move and split into an import. */
  readonly strategy?: Strategy
  /** False for a binary that cannot move between types: Terraform 1.7, or OpenTofu before 1.10. */
  readonly crossTypeMoves?: boolean
  /** Lets key vault keys and secrets go to azapi. */
  readonly secrets?: boolean
  /** The ARM type as the azapi code spells it. If the id differs in case, the route is an import under that spelling. */
  readonly targetType?: string
  /** The instance's state, where a storage account that it names is looked up. */
  readonly state?: State
}
