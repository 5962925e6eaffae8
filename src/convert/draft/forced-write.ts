import type {Expression} from '../../hcl/syntax.js'
import {call, NULL, object} from '../term/build.js'
import {binary} from '../term/fold-constants.js'

/** For `merge`: one key, while the condition holds. */
export const onlyIf = (condition: Expression, key: string, value: Expression): Expression => ({
  kind: 'conditional',
  condition,
  then: object([[key, value]]),
  otherwise: object([]),
})

/** The body with a null name while any of the tests holds, which makes azapi write though it sees no change. */
export function writtenWhile(tests: readonly Expression[], body: Expression): Expression {
  if (tests.length === 0) return body
  const isStale = tests.reduce((either, test) => binary('||', either, test))
  const parts = body.kind === 'call' && body.name === 'merge' ? body.args : [body]
  return call('merge', ...parts, onlyIf(isStale, 'name', NULL))
}
