import type {Block, Expression} from '../../hcl/syntax.js'
import {groupBy} from '../../model/collections/multimap.js'
import {newArgument, newBlock, withNested} from '../draft/block.js'
import type {Conversion} from '../draft/conversion.js'
import {mapReplacements, withOwnBlock} from '../draft/draft.js'
import type {Restriction} from '../mapping/restriction.js'
import type {Pass} from '../run.js'
import {allOf} from '../term/assumptions.js'
import {call, literal, tuple} from '../term/build.js'

const MESSAGE_WIDTH = 100

/** No caller in sight asks for what azapi cannot carry. One that does so later is told why, and nothing is dropped. */
export const checkRestrictions: Pass = (draft) =>
  mapReplacements(draft, (replacement) =>
    withOwnBlock(replacement, (own) => withChecks(own, restrictionChecks(replacement.conversion))),
  )

export function withChecks(block: Block, checks: readonly Block[]): Block {
  if (checks.length === 0) return block
  return withNested(block, 'lifecycle', (lifecycle) => ({...lifecycle, blocks: [...lifecycle.blocks, ...checks]}))
}

export function precondition(condition: Expression, message: Expression): Block {
  return newBlock(['precondition'], [newArgument('condition', condition), newArgument('error_message', message)])
}

/** Those with the same reason are one rule. */
export function rulesOf({journal}: Conversion): {readonly holds: Expression; readonly message: string}[] {
  return [...groupBy(journal.restrictions, ({why}) => why).values()].map((alike) => ({
    holds: allOf(alike.map(({holds}) => holds)),
    message: messageOf(alike),
  }))
}

export const restrictionChecks = (conversion: Conversion): Block[] =>
  rulesOf(conversion).map(({holds, message}) => precondition(holds, wrapped(message)))

function messageOf(alike: readonly Restriction[]): string {
  const paths = [...new Set(alike.flatMap(({path}) => path ?? []))]
  const what = paths.length > 0 ? new Intl.ListFormat('en-GB', {type: 'disjunction'}).format(paths) : 'these inputs'
  return `This resource cannot take ${what} on azapi. ${alike[0]?.why}`
}

function wrapped(text: string): Expression {
  const lines = text.match(new RegExp(`\\S.{0,${MESSAGE_WIDTH - 1}}(?=\\s|$)`, 'g')) ?? []
  return lines.length > 1 ? call('join', literal(' '), tuple(lines.map(literal))) : literal(text)
}
