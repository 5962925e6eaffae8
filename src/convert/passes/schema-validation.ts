import {isFold} from '../../catalog/entry.js'
import {newArgument, withComment, withLifecycleEntries} from '../draft/block.js'
import {mapReplacements, withOwnBlock} from '../draft/draft.js'
import type {Pass} from '../run.js'
import {isLiteral, variable} from '../term/build.js'

const ARGUMENT = 'schema_validation_enabled'
const WHY = "# azapi's schema is stricter than Azure here."

/**
 * Turns azapi's schema off for the values that it would wrongly refuse. A change of the setting would cost a PUT, so it
 * is ignored: azapi validates the code as it is written.
 */
export const relaxSchemas: Pass = (draft) =>
  mapReplacements(draft, (replacement) => {
    const {candidate, specializer} = replacement.conversion
    const mapping = isFold(candidate.entry) ? undefined : candidate.entry.schemaTakes
    const takes = mapping && specializer.aside(mapping)
    if (!takes || isLiteral(takes, true)) return replacement
    return withOwnBlock(replacement, (own) => {
      const position = own.attributes.findLastIndex(({name}) => name !== 'depends_on') + 1
      const attributes = own.attributes.toSpliced(position, 0, withComment(newArgument(ARGUMENT, takes), WHY))
      return withLifecycleEntries({...own, attributes}, 'ignore_changes', [variable(ARGUMENT)])
    })
  })
