import {shortType} from '../../../catalog/entries.js'
import type {Expression} from '../../../hcl/syntax.js'
import {asTraversal} from '../../../hcl/walk.js'
import {referenceToBlock} from '../../draft/azapi-block.js'
import type {Conversion} from '../../draft/conversion.js'
import {instancesOf} from '../../draft/repetition.js'
import {loopOver} from '../../mapping/iterate.js'
import {listExpression, mapExpression} from '../../mapping/materialize.js'
import {freshName, mentions, sameText} from '../../term/build.js'

/** One instance of a converted resource, as the rewritten code names it. */
export interface Instance {
  readonly conversion: Conversion
  /** Undefined where there is no block to refer to: in a fold, or inside the resource's own dependency. */
  readonly object: Expression | undefined
  readonly key: Expression | undefined
}

export interface Collecting {
  readonly conversion: Conversion
  /** Rewrites the resource's `count` or `for_each`, where its block cannot be looped over. */
  readonly rewriteRepetition?: (expression: Expression) => Expression
  /** Expressions whose free names the loop must not take. */
  readonly around: readonly Expression[]
}

/** A value for each instance, as a list under `count` and a map under `for_each`. */
export function forEachInstance(
  {conversion, rewriteRepetition, around}: Collecting,
  valueOf: (instance: Instance) => Expression,
): Expression {
  const {repetition, target, candidate} = conversion
  const fresh = (name: string): string =>
    freshName(name, (taken) => around.some((expression) => mentions(expression, taken)))
  const names = {
    keyName: fresh(repetition.kind === 'count' ? 'index' : 'key'),
    valueName: fresh(shortType(candidate.resource.type).split('_').at(-1) ?? 'instance'),
  }
  const collect = repetition.kind === 'count' ? listExpression : mapExpression

  if (rewriteRepetition || !target) {
    const rewritten =
      repetition.expression && rewriteRepetition
        ? {...repetition, expression: rewriteRepetition(repetition.expression)}
        : repetition
    const {clauses, key} = instancesOf(
      rewritten,
      repetition.kind === 'count' ? {...names, valueName: names.keyName} : names,
    )
    return collect([{clauses, key, item: valueOf({conversion, object: undefined, key})}])
  }
  const all = referenceToBlock(target)
  const {clauses, item, key} = loopOver(all, names)
  const value = valueOf({conversion, object: item, key})
  if (sameText(value, item)) return all
  const traversal = asTraversal(value)
  const isSplat = repetition.kind === 'count' && traversal?.root === names.valueName && !mentions(value, names.keyName)
  return isSplat ? {kind: 'splat', target: all, steps: traversal.steps} : collect([{clauses, key, item: value}])
}
