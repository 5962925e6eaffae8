import type {Module, ResourceDeclaration} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Expression} from '../../../hcl/syntax.js'
import {childrenOf, mapChildren, stepName} from '../../../hcl/walk.js'
import {unquoted} from '../../analysis/reads.js'
import {referenceToBlock} from '../../draft/azapi-block.js'
import {resourceReference} from '../../draft/candidate.js'
import type {Replacement} from '../../draft/draft.js'
import {instanceOf} from '../../draft/repetition.js'
import {reference, tuple, withSteps} from '../../term/build.js'

/** Rewrites the arguments that name blocks rather than read values. */
export class BlockReferences {
  constructor(
    private readonly module: Module,
    private readonly replacements: ReadonlyMap<ResourceDeclaration, Replacement>,
  ) {}

  dependsOn(list: Expression): Expression {
    const entries = childrenOf(list).map((entry) => [entry, this.#dependencies(entry)] as const)
    if (entries.every(([entry, [first]]) => entry === first)) return list
    const distinct = new Map(entries.flatMap(([, all]) => all).map((entry) => [printExpression(entry), entry]))
    if (distinct.size !== entries.length || entries.some(([, all]) => all.length !== 1)) {
      return tuple([...distinct.values()])
    }
    const replacements = new Map(entries)
    return mapChildren(list, (entry) => replacements.get(entry)?.[0] ?? entry)
  }

  /** `carryTriggers` has left only what azapi has under the same name, and what an association had. */
  triggers(list: Expression): Expression {
    return mapChildren(list, (entry) => {
      const found = resourceReference(entry, this.module)
      const {target, journal} = (found && this.replacements.get(found.resource)?.conversion) ?? {}
      if (!found || !journal) return entry
      if (target && found.steps.every((step) => ['id', 'name', 'tags'].includes(stepName(step) ?? ''))) {
        return withSteps(instanceOf(referenceToBlock(target), found.key), found.steps)
      }
      const reason = `${printExpression(entry)} is named in replace_triggered_by, which takes no expression in its place.`
      return journal.refuse({code: 'attribute', reason})
    })
  }

  /** The new block and its children, or a fold's owners. */
  #dependencies(entry: Expression): Expression[] {
    const found = resourceReference(unquoted(entry), this.module)
    const replacement = found && this.replacements.get(found.resource)
    if (!found || !replacement) return [entry]
    const [own, ...children] = replacement.blocks
      .filter(({type, labels}) => type === 'resource' && labels[0] !== 'terraform_data')
      .map(({labels}) => reference(...labels))
    if (own) return [instanceOf(own, found.key), ...children]
    return [...replacement.owners.map(referenceToBlock), ...replacement.calls.map((name) => reference('module', name))]
  }
}
