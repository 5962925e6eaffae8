import type {Hook} from '@oclif/core'

import {OUTCOMES} from '../../model/run/outcome.js'
import {diagnosticText} from '../../report/diagnostics.js'
import {paintFor} from '../../report/terminal.js'

/** How many letters must be added or dropped to turn one word into the other. */
function distance(a: string, b: string): number {
  let row = Array.from({length: b.length + 1}, (_, at) => at)
  for (const [line, letter] of [...a].entries()) {
    const next = [line + 1]
    for (const [at, other] of [...b].entries()) {
      next.push(letter === other ? (row[at] ?? 0) : Math.min(row[at + 1] ?? 0, next[at] ?? 0) + 1)
    }
    row = next
  }
  return row.at(-1) ?? 0
}

const unknownCommand: Hook.CommandNotFound = async ({config, id}) => {
  // oclif joins the words before the first flag, since it takes them for topics.
  const [word = ''] = id.split(':')
  const names = config.commands.flatMap((command) => (command.hidden || command.id.includes(':') ? [] : command.id))
  const distanceTo = (name: string): number => distance(word.toLowerCase(), name)
  const [nearest = ''] = names.toSorted((a, b) => distanceTo(a) - distanceTo(b))
  const guess = distanceTo(nearest) <= 2 ? `Did you mean ${nearest}?\n` : ''
  const message = word.startsWith('-') ? `Name a command before ${word.split('=')[0]}.` : `"${word}" is not a command.`
  const remedy = `${guess}The commands are ${names.sort().join(', ')}. See ${config.bin} --help.`
  process.stderr.write(
    `${diagnosticText({severity: 'error', code: 'usage', message, remedy}, paintFor(process.stderr))}\n`,
  )
  process.exitCode = OUTCOMES.usage.exitCode
}

export default unknownCommand
