import {writeTestOf} from '../../config/evaluate/write-trigger.js'
import type {Expression} from '../../hcl/syntax.js'
import {call, NULL, object} from '../term/build.js'
import {binary} from '../term/fold-constants.js'

/** A body, and the conditions under which it must be written though azapi sees no change. */
export interface Tested {
  readonly body: Expression
  readonly tests: readonly Expression[]
}

/** For `merge`: one key, while the condition holds. */
export const onlyIf = (condition: Expression, key: string, value: Expression): Expression => ({
  kind: 'conditional',
  condition,
  then: object([[key, value]]),
  otherwise: object([]),
})

/**
 * The body with a null name while any of the tests holds, which makes azapi write though it sees no change. An update
 * resource would write again when that key leaves, so at other times it states the `steadyName` that a refresh finds.
 */
export function writtenWhile(tests: readonly Expression[], body: Expression, steadyName?: Expression): Expression {
  if (tests.length === 0) return body
  const given = body.kind === 'call' && body.name === 'merge' ? body.args : [body]
  const parts = given.filter((part) => !writeTestOf(part))
  const all = [...given.flatMap((part) => writeTestOf(part) ?? []), ...tests]
  const isStale = all.reduce((either, test) => binary('||', either, test))
  const name = steadyName
    ? object([['name', {kind: 'conditional', condition: isStale, then: NULL, otherwise: steadyName}]])
    : onlyIf(isStale, 'name', NULL)
  return call('merge', ...parts, name)
}
