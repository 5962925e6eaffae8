import {shortType} from '../../catalog/entries.js'
import type {FoldEntry} from '../../catalog/entry.js'
import {parseExpression} from '../../hcl/parse.js'
import type {Block, Expression} from '../../hcl/syntax.js'
import {newVariable} from '../draft/block.js'
import type {Candidate} from '../draft/candidate.js'
import {call, FALSE, literal, object, tuple, variable} from '../term/build.js'

/** The input by which a module takes associations for its own resources. `keyedBy` is the output that `key` looks into. */
export function linksInput(
  name: string,
  {resource, fields}: Candidate<FoldEntry>,
  given: readonly string[],
  keyedBy: string | undefined,
): Block {
  const members: (readonly [string, Expression])[] = [
    ...(keyedBy === undefined ? [] : [['key', variable('string')] as const]),
    ...given.map((one) => [one, parseExpression(fields.get(one)?.type ?? 'any')] as const),
  ]
  const what = `One item for each ${shortType(resource.type).replaceAll('_', ' ')}.`
  return newVariable(name, {
    type: call('list', call('object', object(members))),
    description: literal(keyedBy === undefined ? what : `${what} Its key is one of the output ${keyedBy}.`),
    default: tuple([]),
    nullable: FALSE,
  })
}
