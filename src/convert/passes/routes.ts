import {isFold} from '../../catalog/entry.js'
import {stumblesAfterMove} from '../analysis/volatile.js'
import {mapReplacements} from '../draft/draft.js'
import type {Pass} from '../run.js'

/** Decides which blocks are moved, and which are forgotten and imported. */
export const chooseRoutes: Pass = (draft, run) =>
  mapReplacements(draft, (replacement) => {
    const {
      module,
      interfaces,
      context: {deployment},
    } = run
    const {resource, entry} = replacement.conversion.candidate
    const [own] = replacement.blocks
    if (!own || isFold(entry)) return replacement
    const stumbles = stumblesAfterMove(own, resource, module, run)
    // A module's callers may be out of sight, and only a move reaches their states.
    const prefersImport = stumbles && interfaces.of(module).isRoot && deployment.mayImport(resource, module)
    const isMoved = !entry.imported && !entry.builtIn && !prefersImport && !deployment.needsImport(resource, module)
    return {...replacement, isMoved, stumbles: stumbles && isMoved}
  })
