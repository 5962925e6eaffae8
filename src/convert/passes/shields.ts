import {isFold} from '../../catalog/entry.js'
import {hasUnmanagedParent} from '../../catalog/mapping.js'
import {ignoredPaths} from '../../config/meta-arguments.js'
import type {Attribute, Block} from '../../hcl/syntax.js'
import {volatileArguments} from '../analysis/volatile.js'
import {withComment, withLifecycleEntries} from '../draft/block.js'
import {mapReplacements, withOwnBlock} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {variable} from '../term/build.js'

// A guard must not heed what the user told azurerm to ignore, so this comment tells the two apart, also in a later run.
const WHY = '# Ignored, since an unknown value would plan a replacement. Edit its copy in the guard too.'
const WHY_REFILED =
  '# Ignored, since Azure files a moved resource under another parent. Edit its copy in the guard too.'

/** An unknown `name` or `parent_id` plans a replacement, so one that can be unknown goes in `ignore_changes`. */
export const shieldArguments: Pass = (draft, run) =>
  mapReplacements(draft, (replacement) => {
    const {entry, ...candidate} = replacement.conversion.candidate
    if (isFold(entry)) return replacement
    const ignored = ignoredPaths(replacement.blocks[0]).map((path) => path.join('.'))
    const volatile = volatileArguments({...candidate, entry}, run.module, run)
    const shielded = [...new Set([...volatile, ...(replacement.hasDeferrableParent ? ['parent_id'] : [])])].filter(
      (name) => !ignored.includes(name) && !replacement.conversion.ignoredChanges.all,
    )
    const isRefiled = hasUnmanagedParent(entry) && !replacement.conversion.ignoredChanges.all
    const explained = (one: Attribute): Attribute => {
      if (shielded.includes(one.name)) return withComment(one, WHY)
      return isRefiled && one.name === 'parent_id' ? withComment(one, WHY_REFILED) : one
    }
    return withOwnBlock({...replacement, shielded}, (own) => {
      const attributes = own.attributes.map(explained)
      return withLifecycleEntries({...own, attributes}, 'ignore_changes', shielded.map(variable))
    })
  })

export const shieldedIn = ({attributes}: Block): Attribute[] =>
  attributes.filter(({comments}) => [WHY, WHY_REFILED].some((why) => comments.above.includes(why)))
