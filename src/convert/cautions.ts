import {blockIdOf, type ResourceDeclaration} from '../config/module-tree.js'
import type {Diagnostic} from '../model/diagnostic.js'
import {applying} from './draft/conversion.js'
import type {ModuleDraft, Replacement} from './draft/draft.js'
import {reviewMessage} from './live/review.js'
import {rulesOf} from './passes/restrictions.js'

/** What a reviewer should know of one module's conversion. Addresses are those within the module. */
export function cautionsFor(result: ModuleDraft): Diagnostic[] {
  const {diagnostics, replacements} = result
  return [
    ...diagnostics,
    ...replacements.flatMap(warningsOf),
    ...replacements.flatMap(reviewsOf),
    ...droppedNotes(result),
  ]
}

function about(resource: ResourceDeclaration): Pick<Diagnostic, 'address' | 'place'> {
  return {address: blockIdOf(resource), place: resource.place}
}

function warningsOf({conversion, shielded}: Replacement): Diagnostic[] {
  const where = about(conversion.candidate.resource)
  const ignored = shielded.map((name): Diagnostic => {
    const message = `Its ${name} can be unknown in a plan, which would replace it, so ${name} is in ignore_changes.`
    return {
      severity: 'warning',
      code: 'argument-ignored',
      message,
      remedy: `To change its ${name}, plan with -replace, unless a terraform_data beside it (its guard) watches ${name}.`,
      ...where,
    }
  })
  return [
    ...applying(conversion, conversion.candidate.entry.warnsWhen).map((message): Diagnostic => ({
      severity: 'warning',
      code: 'behaviour-differs',
      message,
      ...where,
    })),
    ...rulesOf(conversion).map(({message}): Diagnostic => ({
      severity: 'warning',
      code: 'input-refused',
      message,
      remedy:
        'No caller in sight asks for that, and a precondition stops one that does. If one needs it, --skip the block.',
      ...where,
    })),
    ...ignored,
  ]
}

function reviewsOf({conversion: {candidate}}: Replacement): Diagnostic[] {
  if (!candidate.live) return []
  const message = reviewMessage(candidate.live.frozen)
  const remedy = 'Review the new block, then delete its REVIEW comment.'
  return [{severity: 'warning', code: 'from-live', message, remedy, ...about(candidate.resource)}]
}

function droppedNotes({dropped}: ModuleDraft): Diagnostic[] {
  return [...dropped].flatMap(([{candidate}, names]) => {
    const message = `Where it is used whole, the object no longer has ${names.join(', ')}. Nothing in this tree reads those.`
    return names.length > 0
      ? [{severity: 'note' as const, code: 'attributes-dropped', message, ...about(candidate.resource)}]
      : []
  })
}
