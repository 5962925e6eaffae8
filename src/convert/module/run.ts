import type {Module} from '../../config/module-tree.js'
import type {Estate} from '../analysis/estate.js'
import type {Selection} from '../selection.js'
import type {ConvertContext} from '../settings.js'
import type {InputChanges, Interfaces} from './inputs.js'

/** What every module's conversion shares. */
export interface Run {
  readonly estate: Estate
  readonly selection: Selection
  readonly interfaces: Interfaces
  readonly context: ConvertContext
  /** Of the modules that are done, which include all that the current one calls. */
  readonly inputChanges: Map<Module, InputChanges>
}
