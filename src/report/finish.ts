import type {FinishResult} from '../workflows/finish/finish.js'
import {deliveryText} from './delivery.js'
import {diagnosticText} from './diagnostics.js'
import {UNGUARDED} from './left-for-later.js'
import {counted, indented, type Paint, printable, wrapped} from './terminal.js'

const NEXT_STEP = 'Next, run azshift verify. What was added shows in the plan, and sends nothing to Azure.'

const AFTER_MENDS =
  'Next, run azshift verify --allow rewrite. A corrected block can cost one write that changes nothing, and it can ' +
  'show drift that was unseen. The other additions show in the plan too, and send nothing to Azure.'

export function finishText(result: FinishResult, paint: Paint): string {
  const {workspaces, dropped, freedOfAzurerm, mended, guarded, guards, edits, diagnostics} = result
  const done = [
    dropped.import > 0 && `Dropped ${counted(dropped.import, 'import block')}.`,
    dropped.removed > 0 && `Dropped ${counted(dropped.removed, 'removed block')}.`,
    freedOfAzurerm.length > 0 && `Dropped azurerm from ${counted(freedOfAzurerm.length, 'module')}.`,
    mended.length > 0 &&
      `Corrected ${counted(new Set(mended.map(({address}) => address)).size, 'block')} that a later edit could harm.`,
    guarded.length > 0 && wrapped(`Gave ${counted(guarded.length, 'block')} code for ${UNGUARDED} (guards).`, 80),
  ]
  const sections = [
    paint(
      'bold',
      wrapped(printable(`The move is applied in every state that was seen: ${workspaces.join(', ')}.`), 80),
    ),
    edits.length > 0 ? done.filter(Boolean).join('\n') : 'There is nothing left to do.',
    ...guards.map(({address, message}) => printable(`${address}\n${indented(wrapped(message, 78))}`)),
    ...diagnostics.map((diagnostic) => diagnosticText(diagnostic, paint)),
    deliveryText(result),
    edits.length > 0 && wrapped(mended.length > 0 ? AFTER_MENDS : NEXT_STEP, 80),
  ]
  return sections.filter(Boolean).join('\n\n')
}
