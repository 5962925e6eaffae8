import {mayBeOn, safeguardsOf} from '../../catalog/features/safeguards.js'
import {blockIdOf, type Module} from '../../config/module-tree.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import {type ModuleDraft, type Replacement, resourceOf} from '../draft/draft.js'
import {featureSettings} from '../module/features.js'
import type {Run} from '../run.js'

/** What azurerm's `features` kept from happening to the resource, wherever its module is used. */
export function lostSafeguards(replacement: Replacement, module: Module, {estate}: Run): string[] {
  const resource = resourceOf(replacement)
  const lost = safeguardsOf(resource.type).filter(
    (safeguard) =>
      !safeguard.onlyBy &&
      featureSettings(safeguard.feature, resource, module, estate).some((setting) => mayBeOn(safeguard, setting)),
  )
  return [...new Set(lost.map(({loss}) => loss))]
}

/** A root has accepted each loss, or kept the block. */
export function safeguardWarnings({module, replacements}: ModuleDraft, run: Run): Diagnostic[] {
  if (!run.context.isForConsumers && !run.context.isExample) return []
  return replacements.flatMap((replacement) => {
    const resource = resourceOf(replacement)
    return lostSafeguards(replacement, module, run).map((message): Diagnostic => ({
      severity: 'warning',
      code: 'safeguard-lost',
      message,
      remedy: 'prevent_destroy in its lifecycle block refuses any delete.',
      address: blockIdOf(resource),
      place: resource.place,
    }))
  })
}
