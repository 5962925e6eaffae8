import {entryOf} from '../../../catalog/entries.js'
import {type Entry, isFold, type ResourceEntry} from '../../../catalog/entry.js'
import type {ReplacementRules} from '../../../catalog/replacement.js'
import {type Block, stringArgument} from '../../../hcl/syntax.js'
import type {Endpoint} from '../../../model/address.js'
import {armTypeKey} from '../../analysis/arm-types.js'
import type {Estate} from '../../analysis/estate.js'
import {addressOfBlock} from '../../draft/block.js'
import type {ModuleDraft} from '../../draft/draft.js'
import {isImportedAs} from '../../draft/statement.js'

const entryAt = (from: Endpoint): Entry | undefined =>
  from.kind === 'resource' ? entryOf(from.resource.type) : undefined

const resourceEntries = (entries: readonly (Entry | undefined)[]): ResourceEntry[] =>
  [...new Set(entries)].flatMap((entry) => (!entry || isFold(entry) ? [] : [entry]))

/** The azurerm types that are being left, or that `moved` and `removed` blocks say have been. */
export function formerEntries(drafts: readonly ModuleDraft[], {modules}: Estate): ResourceEntry[] {
  return resourceEntries([
    ...modules.flatMap(({moved, removed}) => [...moved, ...removed]).map(({from}) => entryAt(from)),
    ...drafts
      .flatMap(({replacements}) => replacements)
      .map(({conversion: {candidate}}) => (candidate.live ? undefined : candidate.entry)),
  ])
}

/** Those of the azurerm type that the block came from. Where that is one of several, the rules that they share. */
export function replacementRulesOf(
  block: Block,
  draft: ModuleDraft,
  former: readonly ResourceEntry[],
): ReplacementRules | undefined {
  const isSameType = ({type}: ResourceEntry): boolean => armTypeKey(type) === armTypeKey(stringArgument(block, 'type'))
  const [own] = ownEntries(addressOfBlock(block), draft).filter(isSameType)
  const [first, ...others] = own ? [own] : former.filter(isSameType)
  if (!first || others.length === 0) return first
  const shared = (name: 'replacedBy' | 'replacedOnceSet'): string[] =>
    (first[name] ?? []).filter((path) => others.every((other) => other[name]?.includes(path)))
  return {
    replacedBy: shared('replacedBy'),
    replacedOnceSet: shared('replacedOnceSet'),
  }
}

function ownEntries(address: string, {module, replacements}: ModuleDraft): ResourceEntry[] {
  const isOwn = (to: Endpoint): boolean =>
    to.kind === 'resource' && `${to.resource.type}.${to.resource.name}` === address
  return resourceEntries([
    ...replacements
      .filter(({blocks: [own], conversion}) => own && addressOfBlock(own) === address && !conversion.candidate.live)
      .map(({conversion}) => conversion.candidate.entry),
    ...module.moved.filter(({to}) => isOwn(to)).map(({from}) => entryAt(from)),
    ...module.removed.filter(({block}) => isImportedAs(block, address)).map(({from}) => entryAt(from)),
  ])
}
