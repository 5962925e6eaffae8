import type {Module} from '../config/module-tree.js'
import type {Callers} from './analysis/callers.js'
import type {Estate} from './analysis/estate.js'
import type {Surroundings} from './draft/conversion.js'
import type {ModuleDraft} from './draft/draft.js'
import type {Labels} from './draft/labels.js'
import type {ParentIds} from './draft/parents.js'
import type {Interfaces} from './module/inputs.js'
import type {Selection} from './selection.js'
import type {ConvertContext} from './settings.js'
import type {ModuleScope} from './term/module-scope.js'

/** What every module's conversion shares. */
export interface Run {
  /** As the user wrote it. */
  readonly estate: Estate
  readonly callers: Callers
  readonly selection: Selection
  readonly interfaces: Interfaces
  readonly context: ConvertContext
}

/** What one module is drafted with. */
export interface ModuleRun extends Run {
  readonly module: Module
  readonly scope: ModuleScope
  readonly labels: Labels
  readonly queries: Surroundings['queries']
  readonly parents: ParentIds
  /** The modules that are drafted already, which include all that this one calls. */
  readonly done: ReadonlyMap<Module, ModuleDraft>
}

export type Pass = (draft: ModuleDraft, run: ModuleRun) => ModuleDraft
