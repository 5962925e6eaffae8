import {isInlineChild} from '../../catalog/ids/index.js'
import {type ArmId, armKey, parseArmId} from '../../model/arm-id.js'
import type {Links} from '../match/links.js'
import type {Target} from '../survey/target.js'
import type {Context} from './context.js'
import {importId} from './settle-links.js'

/** What plans say about the children that are imported on trial. */
export interface Trials {
  /** Whether a plan will try each import, so that a wrong one does no harm. */
  readonly planned: boolean
  /** The addresses whose import failed because Azure has no such resource. */
  readonly absent: ReadonlySet<string>
}

/**
 * Imports the children that exist in Azure and in the code, but nowhere in the state: those of a parent that moved
 * without them, or that azurerm made on the side. Creating one would fail with "already exists", half way through.
 */
export function importStrandedChildren(context: Context, {sources, offers}: Links, trials: Trials): Target[] {
  const {survey, ownership, shipped, earlier, verdicts} = context
  if (offers.length === 0) return []
  const inDoubt = new Set(sources.map(({traits}) => `${traits.type} ${traits.parent}`))
  const seen = new Set(survey.leaving.map(({armId}) => armId && armKey(armId.text)))

  const isWorthImporting = (id: ArmId, target: Target): boolean => {
    const isInline = isInlineChild(id.type)
    const parent = survey.owners.get(armKey(id.parentId))
    const parentHasMoved = parent !== undefined && parent.routing === undefined
    // While the parent is azurerm, its state lists every inline child that it has.
    if (isInline && !parentHasMoved) return false
    if (trials.absent.has(target.text)) return false
    if (trials.planned || survey.plan?.changeAt(target.text)?.imported) return true
    return isInline || earlier.importTargetOf(id.text) === target.text
  }

  return offers.flatMap(({target, traits}) => {
    const id = parseArmId(target.id ?? '')
    if (!id || id.type.split('/').length < 3 || target.assumed || shipped.importsTo(target.address)) return []
    if (!ownership.ownerOf(id.parentId) || ownership.ownerOf(id.text) || seen.has(traits.id)) return []
    if (inDoubt.has(`${traits.type} ${traits.parent}`) || !isWorthImporting(id, target)) return []
    seen.add(traits.id)
    const why = 'It exists in Azure under its parent, but the state does not hold it.'
    verdicts.adopt(target.address, importId(id, target), why)
    return [target]
  })
}
