import type {ModuleDraft} from '../../draft/draft.js'
import type {ModuleScope} from '../../term/module-scope.js'
import {nameLongOutputs} from './outputs.js'
import {nameRepeats} from './repeats.js'

/** Names what is repeated or long once, in a local. */
export function hoist(draft: ModuleDraft, scope: ModuleScope): ModuleDraft {
  return nameLongOutputs(nameRepeats(draft, scope))
}
