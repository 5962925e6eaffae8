import {printExpression} from '../../hcl/print.js'
import type {Attribute, Expression} from '../../hcl/syntax.js'
import {expressionsIn, mapChildren, nodesIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import {mapValues, newArgument} from '../draft/block.js'
import {blocksIn, mapBlocks, type ModuleDraft, withLocals} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {freshName, reference} from '../term/build.js'
import {sharingOf} from '../term/shared-value.js'

const isShared = (node: Expression): boolean => sharingOf(node) !== undefined

const sharedIn = (values: readonly Expression[]): Expression[] => nodesIn(values, isShared).filter(isShared)

/** Two resources that happen to hold the same value must stay free to differ. */
const identityOf = (value: Expression): string => `${sharingOf(value)?.name} ${printExpression(value)}`

export const nameSharedValues: Pass = (draft) =>
  draft.replacements.length + draft.dataSources.converted.length === 0 ? draft : withSharedLocals(draft)

/** Gives each value that asks for it one local, with a comment that says why the value is there. */
export function withSharedLocals(draft: ModuleDraft): ModuleDraft {
  const blocks = blocksIn(draft)
  const locals = new Map(
    blocks.flatMap(({type, attributes}) => (type === 'locals' ? attributes : [])).map(({name, value}) => [name, value]),
  )
  const names = new Map<string, string>()
  const added: Attribute[] = []
  for (const [identity, uses] of groupBy(sharedIn(blocks.flatMap(expressionsIn)), identityOf)) {
    const [use] = uses
    const sharing = use && sharingOf(use)
    if (!sharing) continue
    const value = sharing.definition ?? use
    const text = printExpression(value)
    // An earlier run may have written the same local.
    const holdsOther = (name: string): boolean => locals.has(name) && !isSame(locals.get(name), text)
    const name = freshName(sharing.name, holdsOther)
    if (!locals.has(name) && uses.length < sharing.from) continue
    if (!locals.has(name)) added.push(newArgument(name, value, {above: [`# ${sharing.why}`]}))
    locals.set(name, value)
    names.set(identity, name)
  }

  const named = (expression: Expression): Expression => {
    const name = sharingOf(expression) && names.get(identityOf(expression))
    return name ? reference('local', name) : mapChildren(expression, named)
  }
  const result = names.size === 0 ? draft : mapBlocks(draft, (block) => mapValues(block, named))
  return withLocals(result, underComments(added))
}

function isSame(value: Expression | undefined, text: string): boolean {
  const bare = (code: string): string => code.replaceAll(/\s/g, '')
  return value !== undefined && bare(printExpression(value)) === bare(text)
}

/** Those with the same comment together, under one copy of it. */
function underComments(locals: readonly Attribute[]): Attribute[] {
  return [...groupBy(locals, ({comments}) => comments.above.join()).values()].flatMap((group) =>
    group.map((local, at) => (at === 0 ? local : {...local, comments: {above: []}})),
  )
}
