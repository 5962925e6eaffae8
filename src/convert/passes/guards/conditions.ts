import {parseMapping} from '../../../catalog/mapping.js'
import type {ReplacementRule} from '../../../catalog/replacement.js'
import {printExpression} from '../../../hcl/print.js'
import type {Expression} from '../../../hcl/syntax.js'
import {traversalsIn} from '../../../hcl/walk.js'
import {call, NULL, object, template, tuple, variable} from '../../term/build.js'
import {bindingsOf, substitute} from '../../term/substitute.js'

const SHORT = 40

/** The rule's expression over the code's values. With `skipsNull`, it is null while the value is. */
export function conditionOf(
  {is}: ReplacementRule,
  {value = NULL, ...others}: Readonly<Record<string, Expression>>,
  skipsNull: boolean,
): Expression {
  const mapping = parseMapping(is)
  const isRepeated = traversalsIn(mapping).filter(({root}) => root === 'value').length > 1
  if (!skipsNull && (!isRepeated || printExpression(value).length <= SHORT)) {
    return substitute(mapping, bindingsOf({value, ...others}))
  }
  const given: Expression = skipsNull ? {kind: 'splat', target: value, steps: []} : tuple([value])
  const loop: Expression = {kind: 'for', valueName: 'value', collection: variable('given'), value: mapping}
  return call('one', substitute(loop, bindingsOf({given, ...others})))
}

/** An object that holds the condition under the name, or once for each of the rule's steps. */
export function namedConditions(name: string, {steps}: ReplacementRule, condition: Expression): Expression {
  if (!steps) return object([[name, condition]])
  const key = template(`${name}_`, variable('step'))
  return {kind: 'for', valueName: 'step', collection: parseMapping(steps), key, value: condition}
}
