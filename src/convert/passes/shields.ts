import {isFold} from '../../catalog/entry.js'
import {ignoredPaths} from '../../config/meta-arguments.js'
import {volatileArguments} from '../analysis/volatile.js'
import {withLifecycleEntries} from '../draft/block.js'
import {mapReplacements, withOwnBlock} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {variable} from '../term/build.js'

/** An unknown `name` or `parent_id` plans a replacement, so one that can be unknown goes in `ignore_changes`. */
export const shieldArguments: Pass = (draft, run) =>
  mapReplacements(draft, (replacement) => {
    const {entry, ...candidate} = replacement.conversion.candidate
    if (isFold(entry)) return replacement
    const ignored = ignoredPaths(replacement.blocks[0]).map((path) => path.join('.'))
    const volatile = volatileArguments({...candidate, entry}, run.module, run).filter((name) => !ignored.includes(name))
    const shielded = [...new Set([...volatile, ...(replacement.hasDeferrableParent ? ['parent_id'] : [])])]
    return withOwnBlock({...replacement, shielded}, (own) =>
      withLifecycleEntries(own, 'ignore_changes', shielded.map(variable)),
    )
  })
