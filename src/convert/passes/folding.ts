import {type Block, blocksOf, type Expression} from '../../hcl/syntax.js'
import {childrenOf, traversalsIn} from '../../hcl/walk.js'
import type {Dependents} from '../analysis/dependencies.js'
import {unquoted} from '../analysis/reads.js'
import type {Attachment} from '../draft/attachments.js'
import {argumentOf, withEntries} from '../draft/block.js'
import {mapReplacements, type ModuleDraft, resourceOf, withOwnBlock} from '../draft/draft.js'
import {listExpression} from '../mapping/materialize.js'
import {throughout} from '../mapping/restriction.js'
import {ifClause, loopsOf} from '../mapping/value.js'
import type {Pass} from '../run.js'
import {call, literal, mentions, NULL} from '../term/build.js'
import {not} from '../term/fold-constants.js'
import {substitute} from '../term/substitute.js'
import {precondition, restrictionChecks, withChecks} from './restrictions.js'

/** An owner's body holds the values of its folds. This gives it their `depends_on` and their preconditions too. */
export const carryFolds: Pass = (draft, {module, estate}) =>
  mapReplacements(draft, (replacement) => {
    const {attachments} = replacement.conversion
    if (attachments.length === 0) return replacement
    const awaited = awaitedBy(attachments, estate.dependencies.dependentsOf(module, resourceOf(replacement)))
    const checks = attachments.flatMap((attachment) => preconditionsOf(attachment, checksOf(attachment, draft)))
    return withOwnBlock(replacement, (own) => withChecks(withEntries(own, 'depends_on', awaited), checks))
  })

/** What an association waited for, its owner now waits for, unless that comes after the owner. */
function awaitedBy(attachments: readonly Attachment[], dependents: Dependents): Expression[] {
  const awaited = attachments
    .flatMap(({block}) => childrenOf(argumentOf(block, 'depends_on') ?? NULL).map(unquoted))
    .filter((entry) => !traversalsIn(entry).some(dependents.has))
  for (const traversal of awaited.flatMap(traversalsIn)) dependents.follow(traversal)
  return awaited
}

function checksOf({fold: {resource}}: Attachment, {replacements}: ModuleDraft): Block[] {
  const own = replacements.find((one) => resourceOf(one) === resource)
  return [
    ...blocksOf(resource.block, 'lifecycle').flatMap((lifecycle) => lifecycle.blocks),
    ...(own ? restrictionChecks(own.conversion) : []),
  ]
}

/** As its owner checks them: for each of the association's instances that it holds. */
function preconditionsOf({clauses, bindings, names}: Attachment, checks: readonly Block[]): Block[] {
  const read = (check: Block, name: string): Expression => substitute(argumentOf(check, name) ?? NULL, bindings)
  return checks.map((check) => {
    const condition = read(check, 'condition')
    const message = read(check, 'error_message')
    if (loopsOf(clauses).length === 0) return precondition(throughout(clauses, condition), message)
    const failures = listExpression([{clauses: [...clauses, ifClause(not(condition))], item: message}])
    return precondition(
      throughout(clauses, condition),
      mentions(message, names.keyName, names.valueName) ? call('join', literal(' '), failures) : message,
    )
  })
}
