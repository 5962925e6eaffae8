// A page is its own script:
//   ```console            runs each line that starts with "$ ", and shows what it prints. "# exits with N" expects N
//   <!-- run: COMMAND --> runs a command that the page does not show
//   <!-- show: COMMAND --> fills the next block of code with what the command prints
//   <!-- picture: FILE --> also draws the next console block
import {stripVTControlCharacters} from 'node:util'

import {marked, type Token} from 'marked'

/** Runs a line of shell. The output may have colours. */
export type Shell = (command: string) => Promise<{exitCode: number | undefined; output: string}>

export interface Transcript {
  readonly page: string
  /** What each picture shows, with its colours, by its file. */
  readonly screens: ReadonlyMap<string, string>
}

const DIRECTIVE = /^<!-- (run|show|picture): (.*?) -->\s*$/s

async function outputOf(command: string, shell: Shell): Promise<string> {
  const expected = Number(/# exits with (\d+)$/.exec(command)?.[1] ?? 0)
  const {exitCode, output} = await shell(command)
  if (exitCode !== expected) throw new Error(`\`${command}\` exited with ${exitCode}, not ${expected}:\n${output}`)
  return output.replace(/^\n+/, '').trimEnd()
}

async function screenOf(block: string, shell: Shell): Promise<string> {
  const parts: string[] = []
  for (const line of block.split('\n').filter((each) => each.startsWith('$ '))) {
    parts.push(line, await outputOf(line.slice(2), shell))
  }
  return parts.filter(Boolean).join('\n')
}

function fenced(language: string, screen: string): string {
  const text = stripVTControlCharacters(screen).replaceAll(/ +$/gm, '')
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({length}) => length)) + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

/** The page with each block's output made anew. Throws at the first command that exits otherwise than it says. */
export async function transcribe(page: string, shell: Shell): Promise<Transcript> {
  const screens = new Map<string, string>()
  let next: {show?: string; picture?: string} = {}

  async function textOf(token: Token): Promise<string> {
    const [, directive, argument = ''] = (token.type === 'html' && DIRECTIVE.exec(token.raw)) || []
    if (directive === 'run') await outputOf(argument, shell)
    else if (directive) next = {[directive]: argument}
    if (token.type !== 'code') return token.raw

    const {show, picture} = next
    next = {}
    if (show === undefined && token.lang !== 'console') return token.raw
    const screen = show === undefined ? await screenOf(token.text, shell) : await outputOf(show, shell)
    if (picture !== undefined) screens.set(picture, screen)
    return fenced(token.lang ?? '', screen) + token.raw.slice(token.raw.trimEnd().length)
  }

  let text = ''
  for (const token of marked.lexer(page)) text += await textOf(token)
  return {page: text, screens}
}
