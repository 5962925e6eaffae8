import {isFold} from '../../../catalog/entry.js'
import {isOfChild, watchedPathsOf} from '../../../catalog/replacement.js'
import {isRewritable} from '../../../config/module-tree.js'
import {mayBeHeldBack} from '../../analysis/deferral.js'
import type {Estate} from '../../analysis/estate.js'
import {addressOfBlock} from '../../draft/block.js'
import {
  mapBlocks,
  mapReplacements,
  type MissingGuard,
  moduleAfter,
  type ModuleDraft,
  type Replacement,
} from '../../draft/draft.js'
import {markFixedSecrets} from './fixed-secrets.js'
import {formerEntries, replacementRulesOf} from './former-entries.js'
import {holdIdentities} from './held-identities.js'
import {withReplacementGuard} from './replacement.js'
import {addWaits, deferTimeouts, missingWaits} from './waits.js'

// azurerm replaced a resource when a fixed property changed, and waited out races between siblings. A guard restores
// one of these. It sends nothing to Azure, but it shows in a plan, which is why it comes after the move.

/** Guards each azapi resource that comes from azurerm, now or by an earlier run. It reads all modules at once. */
export function addGuards(given: readonly ModuleDraft[], before: Estate): ModuleDraft[] {
  const drafts = given
    .map(markFixedSecrets)
    .map((draft) => (mayBeHeldBack(draft.module, before) ? holdIdentities(draft) : draft))
  const estate = before.with(drafts.map(moduleAfter))
  const former = formerEntries(drafts, before)
  return drafts.map((plain) => {
    const module = estate.moduleAt(plain.module.dir)
    const draft = addWaits(plain, module, former)
    const guarded = new Set(draft.guarded)
    const missingGuards: MissingGuard[] = []
    const result = mapBlocks(draft, (block) => {
      const address = addressOfBlock(block)
      const resource =
        block.type === 'resource' && block.labels[0] === 'azapi_resource' ? module.resources.get(address) : undefined
      const rules = resource && isRewritable(resource) ? replacementRulesOf(block, draft, former) : undefined
      if (!rules) return block
      const {blocks, unguarded} = withReplacementGuard({block, module, estate}, rules)
      if (blocks[0] !== block) guarded.add(address)
      const message = `A change of ${unguarded.join(' or ')} does not replace it, as that value can be unknown in a plan.`
      if (unguarded.length > 0) missingGuards.push({address, message})
      return blocks
    })
    return {...result, guarded: [...guarded], missingGuards}
  })
}

/**
 * Taking a built-in child away sends nothing, so with no guard Azure would not even refuse the edit. These guards come with
 * the move, and add nothing to the price that the child already has.
 */
export function addChildGuards(drafts: readonly ModuleDraft[], before: Estate): ModuleDraft[] {
  const rulesOf = ({conversion: {candidate}}: Replacement) =>
    Object.entries((!isFold(candidate.entry) && candidate.entry.replacedWhen) || {}).filter(([, {of}]) => isOfChild(of))
  if (!drafts.some(({replacements}) => replacements.some((one) => rulesOf(one).length > 0))) return [...drafts]
  const estate = before.with(drafts.map(moduleAfter))
  return drafts.map((draft) =>
    mapReplacements(draft, (replacement) => {
      const [block, ...others] = replacement.blocks
      const rules = rulesOf(replacement)
      if (!block || rules.length === 0) return replacement
      const target = {block, module: estate.moduleAt(draft.module.dir), estate}
      const {blocks} = withReplacementGuard(target, {replacedWhen: Object.fromEntries(rules)})
      return {...replacement, blocks: [...blocks, ...others]}
    }),
  )
}

/** Says what the new blocks lack while they have no guards. */
export function noteMissingGuards(draft: ModuleDraft): ModuleDraft {
  const missingGuards = draft.replacements.flatMap(({conversion, blocks: [own]}) => {
    const {entry} = conversion.candidate
    if (!own || isFold(entry)) return []
    const paths = watchedPathsOf(entry).filter((path) => !isOfChild(path))
    const messages = [
      paths.length > 0 &&
        `azurerm could replace it when one of these changed, and azapi will try an update: ${paths.join(', ')}.`,
      ...missingWaits(own, entry),
    ]
    return messages.flatMap((message) => (message ? [{address: addressOfBlock(own), message}] : []))
  })
  return {...deferTimeouts(markFixedSecrets(draft)), missingGuards}
}
