import type {Module, ModuleTree} from '../../config/module-tree.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {Estate} from '../analysis/estate.js'
import {type MissingGuard, moduleDraft} from '../draft/draft.js'
import {sharePurgeTriggers} from '../passes/features/triggers.js'
import {addGuards} from '../passes/guards/index.js'
import {printEdits} from '../print/module.js'

export interface GuardedTrees {
  /** The resources that gained a guard. */
  readonly added: readonly string[]
  readonly missing: readonly MissingGuard[]
  readonly edits: readonly FileEdit[]
}

/** Guards code that was converted earlier, in the modules that `mayEdit` allows. */
export function guardTrees(trees: readonly ModuleTree[], mayEdit: (module: Module) => boolean): GuardedTrees {
  const estate = Estate.ofRoots(trees)
  const modules = estate.modules.filter((module) => !module.downloaded && mayEdit(module))
  const drafts = addGuards(
    modules.map((module) => moduleDraft(module)),
    estate,
  ).map(sharePurgeTriggers)
  return {
    added: drafts.flatMap(({module, guarded}) => guarded.map((address) => estate.addressIn(module, address))),
    missing: drafts.flatMap(({module, missingGuards}) =>
      missingGuards.map((one) => ({...one, address: estate.addressIn(module, one.address)})),
    ),
    edits: drafts.flatMap(printEdits),
  }
}
