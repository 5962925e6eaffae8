import {isFold} from '../../catalog/entry.js'
import {idRuleOf} from '../../catalog/ids/index.js'
import {hasUnmanagedParent} from '../../catalog/mapping.js'
import {applying, type Conversion} from '../draft/conversion.js'
import {mapReplacements} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {storedVersionOf} from './steady-bodies.js'

function mayHaveOddId(conversion: Conversion): boolean {
  const rule = idRuleOf(conversion.candidate.resource.type)
  const condition = rule?.kind === 'own' ? rule.isOddWhen : undefined
  return condition !== undefined && applying(conversion, {[condition]: condition}).length > 0
}

/** Decides which blocks are moved, and which are forgotten and imported. */
export const chooseRoutes: Pass = (draft, {module, estate, context: {deployment}}) =>
  mapReplacements(draft, (replacement) => {
    const {resource, entry} = replacement.conversion.candidate
    const [own] = replacement.blocks
    if (!own || isFold(entry)) return replacement
    // A move would tie it to a preview API, or cost a write. But only a move reaches the states of callers that are out of sight.
    const prefersImport =
      !hasUnmanagedParent(entry) &&
      !estate.isShared(module) &&
      deployment.mayImport(resource, module) &&
      (storedVersionOf(own, module, estate) ?? 'stable') !== 'stable'
    const isUnseen = estate.isShared(module) || !deployment.mayImport(resource, module)
    const needsImport = deployment.needsImport(resource, module) || (isUnseen && mayHaveOddId(replacement.conversion))
    const isMoved = !entry.imported && !entry.builtIn && !prefersImport && !needsImport
    return {...replacement, isMoved}
  })
