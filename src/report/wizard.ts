import {shellWord} from '../model/text/shell-word.js'
import type {Guided} from '../ui/wizard/wizard.js'
import {endingText} from './migrate.js'
import {type Paint, printable, wrapped} from './terminal.js'
import {headline} from './verdict-wording.js'

/** The command that repeats the run, and last the verdict and the next step. */
export function wizardText({result, choices, otherWorkspaces}: Guided, paint: Paint): string {
  const {passed} = result.verify
  const isWritten = result.delivery === 'written' || result.delivery === 'committed'
  const others = `Workspaces that share this code are not checked: ${otherWorkspaces.join(', ')}. Before you apply in one, run azshift migrate --workspace NAME, which adds its imports.`
  const ending = [
    choices.report !== undefined && printable(`Wrote the report ${choices.report}`),
    result.delivery === 'withheld' ? 'The code is as it was.' : endingText(result, paint),
  ]
  return [
    `\nTo do the same with no questions:\n${printable(repeatCommand(choices))}`,
    paint('bold', paint(passed ? 'green' : 'red', wrapped(headline(result.verify), 80))),
    ending.filter(Boolean).join('\n'),
    isWritten && otherWorkspaces.length > 0 && paint('yellow', printable(wrapped(others, 80))),
  ]
    .filter(Boolean)
    .join('\n\n')
}

/** A value that was given with a name may be a secret, and is left for the user to fill in. */
const masked = (assignment: string): string => assignment.replace(/=.*/s, '=...')

export function repeatCommand(choices: Guided['choices']): string {
  const {dir, state, terraform, workspace, varFiles, vars, backendConfig, only, skip, map, allow, branch, report} =
    choices
  const flags = {
    state,
    terraform,
    workspace,
    'var-file': varFiles,
    var: vars?.map(masked),
    'backend-config': backendConfig?.map(masked),
    only,
    skip,
    style: choices.style,
    map: typeof map === 'string' ? map : undefined,
    allow,
    accept: choices.accept?.filter((each) => typeof each === 'string'),
    branch,
    report,
  }
  const words = Object.entries(flags).flatMap(([name, values = []]) =>
    [values].flat().map((value) => `--${name} ${shellWord(value)}`),
  )
  const lines = [`  azshift migrate${dir === '.' ? '' : ` ${shellWord(dir)}`}`]
  for (const word of [
    ...words,
    ...(choices.fixInputs ? ['--fix-inputs'] : []),
    ...(choices.force ? ['--force'] : []),
  ]) {
    const last = lines.pop() ?? ''
    lines.push(...(last.length + word.length < 77 ? [`${last} ${word}`] : [last, `    ${word}`]))
  }
  return lines.join(' \\\n')
}
