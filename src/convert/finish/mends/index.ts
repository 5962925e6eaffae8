import type {Module, ModuleTree} from '../../../config/module-tree.js'
import type {FileEdit} from '../../../model/files/file-edit.js'
import type {Hazard} from '../../../model/hazard.js'
import {Estate} from '../../analysis/estate.js'
import {moduleDraft} from '../../draft/draft.js'
import {printEdits} from '../../print/module.js'
import {mendBodies} from './bodies.js'
import type {Mend, Mended} from './mend.js'
import {mendChildren, mendDetaching} from './order.js'
import {mendPools} from './pools.js'
import {mendUnknowns} from './unknowns.js'

const MENDS: readonly Mend[] = [mendPools, mendBodies, mendChildren, mendDetaching, mendUnknowns]

export interface MendedHazard extends Pick<Hazard, 'message' | 'path'> {
  readonly address: string
}

function mended(modules: readonly Module[], estate: Estate): Mended {
  return MENDS.reduce<Mended>(
    (before, mend) => {
      const {drafts, hazards} = mend(before.drafts, estate)
      return {drafts, hazards: [...before.hazards, ...hazards]}
    },
    {drafts: modules.map((module) => moduleDraft(module)), hazards: []},
  )
}

/** What there is to mend in a tree, also in the modules that are not its own. */
export function hazardsIn(tree: ModuleTree): readonly Hazard[] {
  const estate = Estate.ofRoots([tree])
  return mended(estate.modules, estate).hazards
}

/** Gives converted code the forms that make later edits safe, in the modules that `mayEdit` allows. */
export function mendTrees(
  trees: readonly ModuleTree[],
  mayEdit: (module: Module) => boolean,
): {mended: MendedHazard[]; edits: FileEdit[]} {
  const estate = Estate.ofRoots(trees)
  const modules = estate.modules.filter((module) => !module.downloaded && mayEdit(module))
  const {drafts, hazards} = mended(modules, estate)
  return {
    mended: hazards.map(({dir, block, ...rest}) => ({address: estate.addressIn(estate.moduleAt(dir), block), ...rest})),
    edits: drafts.flatMap(printEdits),
  }
}
