import {entryOf} from '../../../catalog/entries.js'
import {type Entry, isFold, type ResourceEntry} from '../../../catalog/entry.js'
import {isRewritable} from '../../../config/module-tree.js'
import {stringArgument} from '../../../hcl/syntax.js'
import {armKey, splitVersionedType} from '../../../model/arm-id.js'
import type {Estate} from '../../analysis/estate.js'
import {addressOfBlock} from '../../draft/block.js'
import {mapBlocks, type MissingGuard, moduleAfter, type ModuleDraft} from '../../draft/draft.js'
import {withReplacementGuard} from './replacement.js'
import {addWaits, deferTimeouts, missingWaits} from './waits.js'

// azurerm replaced a resource when a fixed property changed, and waited out races between siblings. A guard restores
// one of these. It sends nothing to Azure, but it shows in a plan, which is why it comes after the move.

/** Guards each azapi resource that comes from azurerm, now or by an earlier run. It reads all modules at once. */
export function addGuards(drafts: readonly ModuleDraft[], before: Estate): ModuleDraft[] {
  const estate = before.with(drafts.map(moduleAfter))
  const former = formerEntries(drafts, before)
  const entries = new Map(former.map((entry) => [armTypeKey(entry.type), entry]))
  return drafts.map((plain) => {
    const module = estate.moduleAt(plain.module.dir)
    const draft = addWaits(plain, module, former)
    const guarded = new Set(draft.guarded)
    const missingGuards: MissingGuard[] = []
    const result = mapBlocks(draft, (block) => {
      const address = addressOfBlock(block)
      const resource =
        block.type === 'resource' && block.labels[0] === 'azapi_resource' ? module.resources.get(address) : undefined
      const entry =
        resource && isRewritable(resource) ? entries.get(armTypeKey(stringArgument(block, 'type'))) : undefined
      if (!entry) return block
      const {blocks, unguarded} = withReplacementGuard(block, entry, module, estate)
      if (blocks[0] !== block) guarded.add(address)
      const message = `A change of ${unguarded.join(' or ')} does not replace it, as that value can be unknown in a plan.`
      if (unguarded.length > 0) missingGuards.push({address, message})
      return blocks
    })
    return {...result, guarded: [...guarded], missingGuards}
  })
}

/** Says what the new blocks lack while they have no guards. */
export function noteMissingGuards(draft: ModuleDraft): ModuleDraft {
  const missingGuards = draft.replacements.flatMap(({conversion, blocks: [own]}) => {
    const {entry} = conversion.candidate
    if (!own || isFold(entry)) return []
    const messages = [
      entry.replacedBy?.length &&
        `azurerm replaced it when one of these changed, and azapi will try an update: ${entry.replacedBy.join(', ')}.`,
      ...missingWaits(own, entry),
    ]
    return messages.flatMap((message) => (message ? [{address: addressOfBlock(own), message}] : []))
  })
  return {...deferTimeouts(draft), missingGuards}
}

const armTypeKey = (versioned = ''): string => armKey(splitVersionedType(versioned).type)

/** The azurerm types that are being left, or that `moved` and `removed` blocks say have been. */
function formerEntries(drafts: readonly ModuleDraft[], {modules}: Estate): ResourceEntry[] {
  const entries: Entry[] = [
    ...modules
      .flatMap(({moved, removed}) => [...moved, ...removed])
      .flatMap(({from}) => (from.kind === 'resource' ? (entryOf(from.resource.type) ?? []) : [])),
    ...drafts
      .flatMap(({replacements}) => replacements)
      .flatMap(({conversion: {candidate}}) => (candidate.live ? [] : [candidate.entry])),
  ]
  return [...new Set(entries)].flatMap((entry) => (isFold(entry) ? [] : [entry]))
}
