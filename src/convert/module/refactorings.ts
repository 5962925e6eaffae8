import {isFold} from '../../catalog/entry.js'
import {textOf} from '../../config/declarations.js'
import type {ModuleEdit} from '../../config/module-edit.js'
import type {Declaration, Module, ResourceDeclaration} from '../../config/module-tree.js'
import {printExpression} from '../../hcl/print.js'
import {attributeOf} from '../../hcl/syntax.js'
import {asTraversal} from '../../hcl/walk.js'
import {formatPlace} from '../../model/diagnostic.js'
import type {Estate} from '../analysis/estate.js'
import type {BlockName} from '../draft/azapi-block.js'
import {candidateOf} from '../draft/candidate.js'
import {addressOf, type StayReason} from '../stays.js'

// A `moved` into a converted block needs no change: the new move chains on to it. One within such a block, as from
// `this` to `this[0]`, would contradict the new move, so it follows the block to its new name.

/** The resource block that an argument of a `moved` or `import` block names, if it is declared. */
function named(
  {block}: Declaration,
  argument: string,
  module: Module,
  estate: Estate,
): ResourceDeclaration | undefined {
  const value = attributeOf(block, argument)?.value
  const traversal = value && asTraversal(value)
  const names = traversal
    ? [traversal.root, ...traversal.steps.flatMap((step) => (step.kind === 'attribute' ? [step.name] : []))]
    : []
  let within: Module | undefined = module
  while (within && names[0] === 'module') within = estate.calleeOf(within, names.splice(0, 2)[1] ?? '')
  return within?.resources.get(names.join('.'))
}

/** The blocks that an existing `moved` or `import` block holds to azurerm. */
export function refactoringObstacles(estate: Estate): Map<ResourceDeclaration, StayReason> {
  const obstacles = new Map<ResourceDeclaration, StayReason>()
  const hold = (resource: ResourceDeclaration, {place}: Declaration, what: string): unknown => {
    const where = formatPlace({file: place.file.split(/[/\\]/).at(-1) ?? '', line: place.line})
    return obstacles.set(resource, {
      code: 'refactoring',
      reason: `The block at ${where} ${what}. Apply it and delete it, then run again.`,
    })
  }
  for (const module of estate.modules) {
    for (const move of module.moved) {
      const from = named(move, 'from', module, estate)
      const to = named(move, 'to', module, estate)
      if (from && (from !== to || move.file.syntax === 'json')) hold(from, move, 'moves instances out of it')
    }
    for (const block of module.imports) {
      const to = named(block, 'to', module, estate)
      const entry = to && candidateOf(to)?.entry
      if (to && entry && (isFold(entry) || entry.builtIn || block.file.syntax === 'json')) {
        hold(to, block, 'imports into it')
      }
    }
  }
  return obstacles
}

/** Points existing `moved` and `import` blocks at the new names. */
export function followRenames(
  module: Module,
  estate: Estate,
  edit: ModuleEdit,
  successorOf: (resource: ResourceDeclaration) => Successor | undefined,
): void {
  const rename = (
    declaration: Declaration,
    argument: string,
    from: ResourceDeclaration,
    {type, label}: BlockName,
  ): void => {
    const attribute = attributeOf(declaration.block, argument)
    const old = new RegExp(`(?<![\\w-])${addressOf(from).replace('.', '\\.')}(?![\\w-])`)
    if (attribute) {
      edit.edit(declaration).replaceValue(attribute, printExpression(attribute.value).replace(old, `${type}.${label}`))
    }
  }
  for (const move of module.moved) {
    const from = named(move, 'from', module, estate)
    const successor = from && successorOf(from)
    if (from && successor?.isMoved) for (const argument of ['from', 'to']) rename(move, argument, from, successor.name)
  }
  for (const block of module.imports) {
    const to = named(block, 'to', module, estate)
    const successor = to && successorOf(to)
    if (!to || !successor) continue
    rename(block, 'to', to, successor.name)
    const provider = attributeOf(block.block, 'provider')
    if (provider) edit.edit(block).replaceValue(provider, textOf(provider.value).replace(/^azurerm/, 'azapi'))
  }
}

export interface Successor {
  readonly name: BlockName
  readonly isMoved: boolean
}
