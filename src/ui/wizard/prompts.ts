import {createPromptModule} from 'inquirer'

import {paintFor, printable} from '../../report/terminal.js'

export interface Option<Value> {
  readonly name: string
  readonly value: Value
  /** Why it cannot be chosen. */
  readonly disabled?: string
}

/** Every screen goes to standard error, which leaves standard output to the result. */
export const output = process.stderr

export const paint = paintFor(output)

const prompt = createPromptModule({output})

/** Up to this many options are all shown. More get a search. */
const PAGE = 12

/** Prints a paragraph, over any progress that is still on the line. */
export function say(text: string): void {
  if (text) output.write(`\r\u001B[K\n${text}\n`)
}

/** Whether the text has every word of the search. */
export function isFound(text: string, search = ''): boolean {
  return search
    .toLowerCase()
    .split(' ')
    .every((word) => text.toLowerCase().includes(word))
}

export async function pickOne<Value>(message: string, options: readonly Option<Value>[]): Promise<Value> {
  const choices = options.map(({name, disabled}, value) => ({name: printable(name), value, disabled}))
  // The cursor starts on the first line, where Enter should work.
  choices.sort((a, b) => Number(Boolean(a.disabled)) - Number(Boolean(b.disabled)))
  const common = {name: 'at', message, pageSize: PAGE} as const
  const source = (search: string | undefined) => choices.filter(({name}) => isFound(name, search))
  output.write('\r\u001B[K\n')
  const {at} = await (choices.length > PAGE
    ? prompt<{at: number}>([{...common, type: 'search', message: `${message} Type to search:`, source}])
    : prompt<{at: number}>([{...common, type: 'select', choices}]))
  const picked = options[at]
  if (!picked) throw new Error(`The prompt gave option ${at} of ${options.length}.`)
  return picked.value
}

export async function confirm(message: string, preset = true): Promise<boolean> {
  output.write('\r\u001B[K\n')
  return (await prompt<{yes: boolean}>([{type: 'confirm', name: 'yes', message, default: preset}])).yes
}

/** Asks until `check` takes the answer. What it throws is shown as the reason. */
export async function askText(message: string, preset: string, check: (text: string) => unknown): Promise<string> {
  const validate = async (text: string): Promise<string | true> => {
    try {
      await check(text.trim())
      return true
    } catch (error) {
      return printable((error as Error).message)
    }
  }
  return (await prompt<{text: string}>([{type: 'input', name: 'text', message, default: preset, validate}])).text.trim()
}

/** Ctrl-C or Ctrl-D at a prompt. */
export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'ExitPromptError'
}
