import type {Expression} from '../../hcl/syntax.js'
import type {Assumptions} from '../term/assumptions.js'
import {call, isEmpty, literal, NULL, object, unwrapped} from '../term/build.js'
import {binary, conditional} from '../term/fold-constants.js'
import {nameUnder} from '../term/module-scope.js'
import {ownShapeOf, shapeOf} from '../term/shape.js'
import {shared} from '../term/shared-value.js'

/** azapi plans an update from no tags to `{}`. */
export function tagsOrNull(tags: Expression, facts: Assumptions): Expression {
  if (isEmpty(tags)) return NULL
  if (shapeOf(tags).filled) return tags
  const node = unwrapped(tags)
  const isSettled = (branch: Expression): boolean => isEmpty(branch) || shapeOf(branch).filled === true
  if (node.kind === 'conditional' && [node.then, node.otherwise].some(isSettled)) {
    return facts.choose(
      node.condition,
      (known) => tagsOrNull(node.then, known),
      (known) => tagsOrNull(node.otherwise, known),
    )
  }
  const name = nameUnder('var', tags) ?? nameUnder('local', tags)
  // A local stands outside whatever was found out about the value here.
  const mayBeNull = name === undefined ? facts.mayBeNull(tags) : ownShapeOf(node).nullable
  const count = call('length', mayBeNull ? call('coalesce', tags, object([])) : tags)
  const guarded = conditional(binary('>', count, literal(0)), tags, NULL)
  if (name === undefined) return guarded
  return shared(guarded, {name: `${name}_or_null`, why: 'azapi would plan an update from no tags to {}.', from: 2})
}
