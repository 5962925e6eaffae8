import type {Hazard} from '../../../model/hazard.js'
import type {Estate} from '../../analysis/estate.js'
import type {ModuleDraft} from '../../draft/draft.js'

export interface Mended {
  readonly drafts: readonly ModuleDraft[]
  /** What the drafts no longer have. */
  readonly hazards: readonly Hazard[]
}

/** Cures one kind of hazard in code that is already on azapi. It finds nothing in its own result. */
export type Mend = (drafts: readonly ModuleDraft[], estate: Estate) => Mended
