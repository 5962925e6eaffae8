import type {OpenDecision} from '../workflows/generate/draft.js'
import type {GenerateResult} from '../workflows/generate/generate.js'
import {decisionsOf} from '../workflows/generate/result.js'
import {indented, type Paint, printable, wrapped} from './terminal.js'
import {FIX_INPUTS, inputText} from './verdict-wording.js'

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
export function decisionsText(result: Pick<GenerateResult, 'doubtful' | 'dropped' | 'replaced'>, paint: Paint): string {
  const decisions = decisionsOf(result)
  const inFull = decisions.slice(0, MOST_IN_FULL).map((one) => decisionText(one, paint))
  const rest = decisions
    .slice(MOST_IN_FULL)
    .map((one) => heading(one, paint))
    .join('\n')
  const fixing = decisions.some(({input}) => input) && wrapped(FIX_INPUTS, 80)
  return [...inFull, rest && `${rest}\n--json has the details of these too.`, fixing, answersText(decisions)]
    .filter(Boolean)
    .join('\n\n')
}

export function decisionText(decision: OpenDecision, paint: Paint): string {
  return `${heading(decision, paint)}\n${indented(printable(detailText(decision)))}`
}

export const fateText = ({fate}: OpenDecision): string => `It ${FATES[fate]}.`

/** Every way to settle it, in one paragraph. */
export function decisionCure({input, remedy, candidates, choices}: OpenDecision): string {
  const answers = [...candidates.slice(0, 5), ...choices.map((choice) => `${choice} (${CHOICES[choice]})`)]
  const ways = [
    input && `To keep it, ${inputText(input)}.`,
    remedy,
    answers.length > 0 && `In a --map file, answer with one of: ${answers.join('; ')}.`,
  ]
  return ways.filter(Boolean).join(' ') || 'Change the code so that it keeps the resource, and run again.'
}

function heading(decision: OpenDecision, paint: Paint): string {
  return `${paint('yellow', 'Decide:')} ${printable(decision.address)}\n  ${fateText(decision)}`
}

function detailText({reason, candidates, input, remedy, hcl}: OpenDecision): string {
  const isFirstWay = candidates.length === 0 && !input
  return [
    wrapped(reason, 78),
    candidates.length > 0 && `Candidates:\n${indented(candidates.join('\n'))}`,
    input && `To keep it, ${inputText(input)}`,
    remedy && wrapped(remedy, 78),
    hcl && isFirstWay && `This keeps it in the root:\n\n${indented(hcl)}`,
  ]
    .filter(Boolean)
    .join('\n')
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
