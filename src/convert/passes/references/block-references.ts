import type {Module, ResourceDeclaration} from '../../../config/module-tree.js'
import {printExpression} from '../../../hcl/print.js'
import type {Expression} from '../../../hcl/syntax.js'
import {childrenOf, mapChildren, stepName} from '../../../hcl/walk.js'
import {type BlockName, referenceToBlock} from '../../draft/azapi-block.js'
import {resourceReference} from '../../draft/candidate.js'
import {instanceOf} from '../../draft/repetition.js'
import {Stays} from '../../stays.js'
import {tuple, withSteps} from '../../term/build.js'

/** The blocks that took a resource's place. */
export interface Successors {
  /** Undefined for a fold. */
  readonly own: BlockName | undefined
  /** Its children, or a fold's owners. */
  readonly others: readonly BlockName[]
}

/** Rewrites the arguments that name blocks rather than read values. */
export class BlockReferences {
  constructor(
    private readonly module: Module,
    private readonly successors: ReadonlyMap<ResourceDeclaration, Successors>,
  ) {}

  dependsOn(list: Expression): Expression {
    const entries = childrenOf(list).map((entry) => [entry, this.#dependencies(entry)] as const)
    const distinct = new Map(entries.flatMap(([, all]) => all).map((entry) => [printExpression(entry), entry]))
    if (distinct.size !== entries.length || entries.some(([, all]) => all.length !== 1)) {
      return tuple([...distinct.values()])
    }
    const replacements = new Map(entries)
    return mapChildren(list, (entry) => replacements.get(entry)?.[0] ?? entry)
  }

  /** `replace_triggered_by` takes only a resource or one of its attributes. */
  triggers(list: Expression): Expression {
    return mapChildren(list, (entry) => this.target(entry, 'replace_triggered_by'))
  }

  /** A resource instance that must keep its meaning, such as the target of an `import`. */
  target(entry: Expression, usage: string): Expression {
    const found = resourceReference(entry, this.module)
    const successors = found && this.successors.get(found.resource)
    if (!found || !successors) return entry
    if (!successors.own || !found.steps.every((step) => ['id', 'name', 'tags'].includes(stepName(step) ?? ''))) {
      throw new Stays(
        'attribute',
        `${printExpression(entry)} is named in ${usage}, which takes no expression in its place.`,
        found.resource,
      )
    }
    return withSteps(instanceOf(referenceToBlock(successors.own), found.key), found.steps)
  }

  #dependencies(entry: Expression): Expression[] {
    const found = resourceReference(entry, this.module)
    const successors = found && this.successors.get(found.resource)
    if (!found || !successors) return [entry]
    const own = successors.own ? [instanceOf(referenceToBlock(successors.own), found.key)] : []
    return [...own, ...successors.others.map(referenceToBlock)]
  }
}
