import type {FinishResult} from '../workflows/finish/finish.js'
import {deliveryText} from './delivery.js'
import {diagnosticText} from './diagnostics.js'
import {counted, indented, type Paint, printable, wrapped} from './terminal.js'

const NEXT_STEP = 'Next, run azshift verify. Guards show in the plan, and send nothing to Azure.'

export function finishText(result: FinishResult, paint: Paint): string {
  const {workspaces, dropped, freedOfAzurerm, guarded, guards, edits, diagnostics} = result
  const done = [
    dropped.import > 0 && `Dropped ${counted(dropped.import, 'import block')}.`,
    dropped.removed > 0 && `Dropped ${counted(dropped.removed, 'removed block')}.`,
    freedOfAzurerm.length > 0 && `Dropped azurerm from ${counted(freedOfAzurerm.length, 'module')}.`,
    guarded.length > 0 && `Guarded ${counted(guarded.length, 'resource')}.`,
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
    edits.length > 0 && NEXT_STEP,
  ]
  return sections.filter(Boolean).join('\n\n')
}
