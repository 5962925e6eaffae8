import {printJson} from '../blocks/print-json.js'
import type {InputChange} from '../config/evaluate/steer.js'
import {quoteHcl} from '../model/hcl-string.js'
import type {GenerateResult, OpenDecision} from '../workflows/generate/generate.js'
import {indented, type Paint, printable} from './terminal.js'

/** Past this many, a decision gets its address and no more. */
const MOST_IN_FULL = 50

const FATES = {
  broken: 'would fail to move',
  destroyed: 'would be destroyed',
  forgotten: 'would be left unmanaged',
  replaced: 'would be replaced',
}

const CHOICES = {
  keep: 'declare it in the root, in azshift.kept.tf',
  forget: 'leave it in Azure, and stop managing it',
  destroy: 'let the plan destroy it',
}

/** Each instance that needs a person, with every way to settle it. */
export function decisionsText(
  {replaced, doubtful, dropped}: Pick<GenerateResult, 'doubtful' | 'dropped' | 'replaced'>,
  paint: Paint,
): string {
  const decisions = [...replaced, ...doubtful, ...dropped]
  const inFull = decisions.slice(0, MOST_IN_FULL).map((one) => decisionText(one, paint))
  const rest = decisions
    .slice(MOST_IN_FULL)
    .map((one) => heading(one, paint))
    .join('\n')
  return [...inFull, rest && `${rest}\n--json has the details of these too.`, answersText(decisions)]
    .filter(Boolean)
    .join('\n\n')
}

export function decisionText(decision: OpenDecision, paint: Paint): string {
  return `${heading(decision, paint)}\n${indented(printable(detailText(decision)))}`
}

function heading({address, fate}: OpenDecision, paint: Paint): string {
  return `${paint('yellow', 'Decide:')} ${printable(address)}\n  It ${FATES[fate]}.`
}

function detailText({reason, candidates, input, remedy, hcl}: OpenDecision): string {
  const isFirstWay = candidates.length === 0 && !input
  return [
    wrapped(reason),
    candidates.length > 0 && `Candidates:\n${indented(candidates.join('\n'))}`,
    input && inputText(input),
    remedy && wrapped(remedy),
    hcl && isFirstWay && `This keeps it in the root:\n\n${indented(hcl)}`,
  ]
    .filter(Boolean)
    .join('\n')
}

export function inputText({module, path: [name = '', ...keys], value, adds}: InputChange): string {
  const spelled = name + keys.map((key) => (/^[A-Za-z_][\w-]*$/.test(key) ? `.${key}` : `[${quoteHcl(key)}]`)).join('')
  const literal = printJson(value).replaceAll(/,?\n(?=\])|(?<=\[)\n/g, '')
  if (adds) return `To keep it, add this to ${spelled} on ${module}:\n  ${literal}`
  return `To keep it, set this on ${module}:\n  ${spelled} = ${literal}`
}

function answersText(decisions: readonly OpenDecision[]): string {
  const offered = new Set(decisions.flatMap(({choices}) => choices))
  const example =
    decisions.find(({candidates}) => candidates.length > 0) ??
    decisions.findLast(({choices}) => choices.includes('keep'))
  if (!example && !offered.has('destroy')) return ''
  if (!example) {
    return 'Change the code as shown, and run again. To accept a replacement\ninstead, put "ADDRESS -> destroy" in a file, and pass it with --map.'
  }
  const meanings = Object.entries(CHOICES).filter(([choice]) => [...offered].some((one) => one === choice))
  return [
    'Change the code as shown, or answer in a file, one line for each instance:',
    printable(`  ${example.address} -> ${example.candidates[0] ?? example.choices[0]}`),
    `An answer is an address in the code, or:`,
    ...meanings.map(([choice, meaning]) => `  ${choice.padEnd(7)}  ${meaning}`),
    'Then run again, with --map FILE if you wrote one.',
  ].join('\n')
}

/** At 78 columns, to leave room for the indent. An indented line is a command, and stays whole. */
function wrapped(text: string): string {
  return text.replaceAll(/^\S.*/gm, (line) => (line.match(/\S.{0,77}(?= |$)|\S+/g) ?? []).join('\n'))
}
