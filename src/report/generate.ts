import type {GenerateResult} from '../workflows/generate/generate.js'
import {deliveryText} from './delivery.js'
import {diagnosticText} from './diagnostics.js'
import {decisionsText} from './generate-decisions.js'
import {counted, type Paint, printable} from './terminal.js'
import {inputText, testedText} from './verdict-wording.js'

/** The rest of a long list is in --json. */
const MOST_LISTED = 200

const VERBS = {import: 'import', move: 'move', shipped: 'moved by the code'}

/** What was paired, what needs a decision, and last the files and the next step, which stay on the screen. */
export function generateText(result: GenerateResult, paint: Paint): string {
  const pairs = result.pairs.map(({from, to, route}) => `  ${from}\n    -> ${to} (${VERBS[route]})`)
  const noted = (items: GenerateResult['adopted']) => items.map(({address, reason}) => `  ${address}\n    ${reason}`)
  const sections = [
    listText('Paired', pairs, paint),
    listText('Imported', noted(result.adopted), paint),
    listText('Forgotten by Terraform, and left in Azure', noted(result.forgotten), paint),
    listText(
      'Let go: the plan destroys or replaces these',
      result.letGo.map((address) => `  ${address}`),
      paint,
    ),
    listText('Inputs changed in the module calls', fixedInputLines(result.inputs), paint),
    ...result.diagnostics.map((diagnostic) => diagnosticText(diagnostic, paint)),
    decisionsText(result, paint),
    summaryText(result, paint),
  ]
  return sections.filter(Boolean).join('\n\n')
}

export function fixedInputLines({renamed, set}: GenerateResult['inputs']): string[] {
  return [
    ...renamed.map((one) => `  give ${one.module} ${one.to} for ${one.from} (${testedText(one)})`),
    ...set.map((input) => `  ${inputText(input)}`),
  ]
}

function listText(title: string, items: readonly string[], paint: Paint): string {
  if (items.length === 0) return ''
  const more =
    items.length > MOST_LISTED ? [`  and ${counted(items.length - MOST_LISTED, 'more', 'more')}: see --json`] : []
  return [paint('bold', title), ...items.slice(0, MOST_LISTED).map(printable), ...more].join('\n')
}

function summaryText(result: GenerateResult, paint: Paint): string {
  const {blocks, plan} = result
  const held = Object.entries(blocks).flatMap(([type, count]) =>
    count > 0 ? `${count.toLocaleString('en-US')} ${type}` : [],
  )
  const hasImports = result.adopted.length > 0 || result.pairs.some(({route}) => route === 'import')
  const unchanged = held.length > 0 ? 'The generated files are up to date.' : 'No blocks to write.'
  return [
    deliveryText(result) || unchanged,
    ...(held.length > 0 ? [`Blocks: ${held.join(', ')}.`] : []),
    ...(hasImports ? [`This run's imports are for workspace ${printable(result.workspace)} only.`] : []),
    ...(plan ? [`Plan: ${plan.add} to add, ${plan.change} to change, ${plan.destroy} to destroy.`] : []),
    nextStep(result, paint),
  ].join('\n')
}

function nextStep({outcome, doubtful, dropped, replaced}: GenerateResult, paint: Paint): string {
  if (outcome === 'done') return 'Next: azshift verify'
  const open = doubtful.length + dropped.length + replaced.length
  const what =
    open > 0 ? `${counted(open, 'instance needs', 'instances need')} your decision` : 'see what is listed above'
  return paint('yellow', `Do not apply yet: ${what}.`)
}
