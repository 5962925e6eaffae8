import type {Declaration, ResourceDeclaration} from '../../config/module-tree.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {mapChildren} from '../../hcl/walk.js'
import {azapiProvider, type BlockName} from '../draft/azapi-block.js'
import {argumentOf, withArgument} from '../draft/block.js'
import {type ModuleDraft, resourceOf, withBlockEdited} from '../draft/draft.js'
import {resourceNamedBy} from '../module/refactorings.js'
import type {Pass} from '../run.js'
import {variable} from '../term/build.js'

// A `moved` into a converted block needs no change: the new move chains on to it. One within such a block, as from
// `this` to `this[0]`, would contradict the new move, so it follows the block to its new name.

/** Points existing `moved` and `import` blocks at the new names. */
export const followRenames: Pass = (draft, {module, estate, done}) => {
  if (module.moved.length + module.imports.length === 0) return draft
  const replacements = new Map(
    [draft, ...done.values()].flatMap(({replacements}) => replacements).map((one) => [resourceOf(one), one]),
  )
  const follow = (renamed: ModuleDraft, declaration: Declaration): ModuleDraft => {
    const isMove = declaration.block.type === 'moved'
    const from = resourceNamedBy(declaration, isMove ? 'from' : 'to', module, estate)
    const replacement = from && replacements.get(from)
    const to = replacement?.conversion.target
    if (!from || !to || (isMove && !replacement.isMoved)) return renamed
    const rename = (address: Expression): Expression => withResource(address, from, to)
    return withBlockEdited(renamed, declaration, (block) =>
      changed(changed(block, 'to', rename), isMove ? 'from' : 'provider', isMove ? rename : azapiProvider),
    )
  }
  return [...module.moved, ...module.imports].reduce(follow, draft)
}

function changed(block: Block, name: string, change: (value: Expression) => Expression): Block {
  const value = argumentOf(block, name)
  return value ? withArgument(block, name, change(value)) : block
}

function withResource(address: Expression, from: ResourceDeclaration, to: BlockName): Expression {
  if (address.kind === 'index') {
    return mapChildren(address, (child) => (child === address.target ? withResource(child, from, to) : child))
  }
  if (address.kind !== 'attribute' || address.name !== from.name) return address
  const {target} = address
  if (!('name' in target) || target.name !== from.type) return address
  const type: Expression =
    target.kind === 'attribute' ? {kind: 'attribute', target: target.target, name: to.type} : variable(to.type)
  return {kind: 'attribute', target: type, name: to.label}
}
