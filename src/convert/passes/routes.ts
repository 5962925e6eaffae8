import {isFold} from '../../catalog/entry.js'
import {mapReplacements} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {storedVersionOf} from './steady-bodies.js'

/** Decides which blocks are moved, and which are forgotten and imported. */
export const chooseRoutes: Pass = (draft, {module, estate, context: {deployment}}) =>
  mapReplacements(draft, (replacement) => {
    const {resource, entry} = replacement.conversion.candidate
    const [own] = replacement.blocks
    if (!own || isFold(entry)) return replacement
    // A move would tie it to a preview API, or cost a write. But only a move reaches the states of callers that are out of sight.
    const prefersImport =
      !estate.isShared(module) &&
      deployment.mayImport(resource, module) &&
      (storedVersionOf(own, module, estate) ?? 'stable') !== 'stable'
    const isMoved = !entry.imported && !entry.builtIn && !prefersImport && !deployment.needsImport(resource, module)
    return {...replacement, isMoved}
  })
