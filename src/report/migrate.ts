import type {MigrateResult, Migration} from '../workflows/migrate.js'
import {azurermText, interfacesText, stayedText} from './convert.js'
import {allBlocks} from './data-sources.js'
import {deliveryText} from './delivery.js'
import {decisionsText} from './generate-decisions.js'
import {pullRequestMarkdown} from './pull-request.js'
import {counted, type Paint, wrapped} from './terminal.js'
import {verifyText} from './verify.js'

/** What was converted and what was not, the verdict, and last what is on the disk now and what to do about it. */
export function migrateText(result: MigrateResult, paint: Paint): string {
  return [
    conversionText(result.convert, paint),
    decisionsText(result.generate, paint),
    verdictText(result, paint),
    endingText(result, paint),
  ]
    .filter(Boolean)
    .join('\n\n')
}

export function migrationMarkdown({convert, verify, diagnostics}: Migration): string {
  const guards = convert.guards.map(({address, message}) => ({address, reason: message}))
  return pullRequestMarkdown({...verify, diagnostics}, {stayed: allBlocks(convert).stayed, guards})
}

export function verdictText({verify, diagnostics}: Migration, paint: Paint): string {
  return verifyText({...verify, diagnostics}, paint)
}

export function conversionText(convert: Migration['convert'], paint: Paint): string {
  const {converted, stayed, guards} = {...convert, ...allBlocks(convert)}
  const total = counted(converted.length + stayed.length, 'azurerm block')
  const guarded = counted(new Set(guards.map(({address}) => address)).size, 'resource')
  const guardsText = `${guarded} lost a forced replacement, a retry or a timeout that azurerm gave. azshift finish adds the guards after the apply.`
  return [
    converted.length > 0 ? `Converted ${converted.length} of ${total}.` : 'No block to convert.',
    converted.length + stayed.length > 0 && azurermText(convert),
    stayedText({stayed}, paint),
    interfacesText(convert, paint),
    guards.length > 0 && wrapped(guardsText, 80),
  ]
    .filter(Boolean)
    .join('\n\n')
}

export function endingText(result: MigrateResult, paint: Paint): string {
  if (result.delivery === 'withheld') {
    const ways =
      'Mend or accept what is listed, and run again. --dry-run shows the edits, and --force writes them as they are.'
    return `${paint('bold', 'Nothing was written, because the plan did not pass.')}\n${wrapped(ways, 80)}`
  }
  return `${deliveryText(result) || 'No file needs to change.'}\n${nextStep(result, paint)}`
}

function nextStep({outcome, delivery, edits, verify: {passed, counts, proof}}: MigrateResult, paint: Paint): string {
  if (!passed) return paint('red', 'Do not apply this code. Mend what is listed, and run azshift verify.')
  if (outcome !== 'done') return paint('yellow', 'Do not apply yet: something above needs your decision.')
  if (delivery === 'patch' && edits.length > 0) return 'Next: run again without --dry-run.'
  if (counts.move + counts.import + counts.forget === 0) return 'This state has nothing to hand over to azapi.'
  const binary = proof.product === 'OpenTofu' ? 'tofu' : 'terraform'
  return `Next: review the change, run ${binary} init and ${binary} apply, and then\nazshift finish.`
}
