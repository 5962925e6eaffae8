import {isFold} from '../../../catalog/entry.js'
import type {BodyPath} from '../../../catalog/replacement.js'
import {attributeOf, type Block} from '../../../hcl/syntax.js'
import {withComment} from '../../draft/block.js'
import {mapReplacements, type ModuleDraft, withOwnBlock} from '../../draft/draft.js'
import {watchedValue} from './watched-value.js'

// `ignore_changes` has no path to a secret, so the new code would not show which ones azurerm was told to ignore. A
// guard on one of those would replace a machine for a new password. So a comment names the others.

const OPENING = '# Azure cannot change these in place: '

const nameOf = (path: BodyPath): string => path.split('.').at(-1) ?? ''

export function markFixedSecrets(draft: ModuleDraft): ModuleDraft {
  return mapReplacements(draft, (replacement) => {
    const {candidate, ignoredChanges} = replacement.conversion
    const secrets = isFold(candidate.entry) || ignoredChanges.all ? {} : (candidate.entry.replacedBySecret ?? {})
    const isIgnored = (name: string): boolean => ignoredChanges.arguments.some((path) => path.split('.')[0] === name)
    return withOwnBlock(replacement, (own) => {
      const names = Object.entries(secrets)
        .filter(([name, path]) => !isIgnored(name) && watchedValue(own, 'sensitive_body', path, draft.module))
        .map(([, path]) => nameOf(path))
      if (names.length === 0) return own
      const attributes = own.attributes.map((one) =>
        one.name === 'sensitive_body' ? withComment(one, `${OPENING}${names.join(', ')}.`) : one,
      )
      return {...own, attributes}
    })
  })
}

export function isMarkedFixed(block: Block, path: BodyPath): boolean {
  const lines = attributeOf(block, 'sensitive_body')?.comments.above ?? []
  return lines.some((line) => line.startsWith(OPENING) && line.split(/\W+/).includes(nameOf(path)))
}
