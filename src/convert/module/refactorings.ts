import {isFold} from '../../catalog/entry.js'
import type {Declaration, Module, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, isReadOnly} from '../../hcl/syntax.js'
import {asTraversal} from '../../hcl/walk.js'
import {formatPlace} from '../../model/diagnostic.js'
import type {Estate} from '../analysis/estate.js'
import {candidateOf} from '../draft/candidate.js'
import type {StayReason} from '../stays.js'

/** The resource block that an argument of a `moved` or `import` block names, if it is declared. */
export function resourceNamedBy(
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
      const from = resourceNamedBy(move, 'from', module, estate)
      const to = resourceNamedBy(move, 'to', module, estate)
      if (from && (from !== to || isReadOnly(move.file))) hold(from, move, 'moves instances out of it')
    }
    for (const block of module.imports) {
      const to = resourceNamedBy(block, 'to', module, estate)
      const entry = to && candidateOf(to)?.entry
      if (to && entry && (isFold(entry) || entry.builtIn || entry.inline || isReadOnly(block.file))) {
        hold(to, block, 'imports into it')
      }
    }
  }
  return obstacles
}
