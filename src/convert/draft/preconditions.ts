import {attributeOf, type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {listExpression} from '../mapping/materialize.js'
import {conditionsOf, guard, loopsOf} from '../mapping/value.js'
import {call, literal, mentions, NULL, TRUE} from '../term/build.js'
import {allOf} from '../term/facts.js'
import {conditional, not} from '../term/fold-constants.js'
import {substitute} from '../term/substitute.js'
import type {Attachment} from './attachments.js'

export interface Precondition {
  readonly condition: Expression
  readonly message: Expression
}

/** An association's preconditions, as its owner checks them: for each of the association's instances that it holds. */
export function preconditionsOf({fold, clauses, bindings, names}: Attachment): Precondition[] {
  const read = (check: Block, name: string): Expression => substitute(attributeOf(check, name)?.value ?? NULL, bindings)
  return blocksOf(fold.resource.block, 'lifecycle')
    .flatMap((lifecycle) => lifecycle.blocks)
    .map((check) => {
      const condition = read(check, 'condition')
      const message = read(check, 'error_message')
      if (loopsOf(clauses).length === 0) {
        return {condition: conditional(allOf(conditionsOf(clauses)), condition, TRUE), message}
      }
      const failures = listExpression([{clauses: [...clauses, guard(not(condition))], item: message}])
      return {
        condition: call('alltrue', listExpression([{clauses, item: condition}])),
        message: mentions(message, names.keyName, names.valueName) ? call('join', literal(' '), failures) : message,
      }
    })
}
