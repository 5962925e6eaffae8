import {type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {childrenOf, traversalsIn} from '../../hcl/walk.js'
import type {Dependents} from '../analysis/dependencies.js'
import {unquoted} from '../analysis/reads.js'
import type {Attachment} from '../draft/attachments.js'
import {argumentOf, newArgument, newBlock, withEntries, withNested} from '../draft/block.js'
import {mapReplacements, resourceOf, withOwnBlock} from '../draft/draft.js'
import {listExpression} from '../mapping/materialize.js'
import {conditionsOf, guard, loopsOf} from '../mapping/value.js'
import type {Pass} from '../run.js'
import {allOf} from '../term/assumptions.js'
import {call, literal, mentions, NULL, TRUE} from '../term/build.js'
import {conditional, not} from '../term/fold-constants.js'
import {substitute} from '../term/substitute.js'

/** An owner's body holds the values of its folds. This gives it their `depends_on` and their preconditions too. */
export const carryFolds: Pass = (draft, {module, estate}) =>
  mapReplacements(draft, (replacement) => {
    const {attachments} = replacement.conversion
    if (attachments.length === 0) return replacement
    const awaited = awaitedBy(attachments, estate.dependencies.dependentsOf(module, resourceOf(replacement)))
    const checks = attachments.flatMap(preconditionsOf)
    return withOwnBlock(replacement, (own) =>
      withNested(withEntries(own, 'depends_on', awaited), 'lifecycle', (lifecycle) => ({
        ...lifecycle,
        blocks: [...lifecycle.blocks, ...checks],
      })),
    )
  })

/** What an association waited for, its owner now waits for, unless that comes after the owner. */
function awaitedBy(attachments: readonly Attachment[], dependents: Dependents): Expression[] {
  const awaited = attachments
    .flatMap(({fold}) => childrenOf(argumentOf(fold.resource.block, 'depends_on') ?? NULL).map(unquoted))
    .filter((entry) => !traversalsIn(entry).some(dependents.has))
  for (const traversal of awaited.flatMap(traversalsIn)) dependents.follow(traversal)
  return awaited
}

/** As its owner checks them: for each of the association's instances that it holds. */
function preconditionsOf({fold, clauses, bindings, names}: Attachment): Block[] {
  const read = (check: Block, name: string): Expression => substitute(argumentOf(check, name) ?? NULL, bindings)
  return blocksOf(fold.resource.block, 'lifecycle')
    .flatMap((lifecycle) => lifecycle.blocks)
    .map((check) => {
      const condition = read(check, 'condition')
      const message = read(check, 'error_message')
      if (loopsOf(clauses).length === 0) {
        return precondition(conditional(allOf(conditionsOf(clauses)), condition, TRUE), message)
      }
      const failures = listExpression([{clauses: [...clauses, guard(not(condition))], item: message}])
      return precondition(
        call('alltrue', listExpression([{clauses, item: condition}])),
        mentions(message, names.keyName, names.valueName) ? call('join', literal(' '), failures) : message,
      )
    })
}

function precondition(condition: Expression, message: Expression): Block {
  return newBlock(['precondition'], [newArgument('condition', condition), newArgument('error_message', message)])
}
