import {mkdirSync, readFileSync, symlinkSync} from 'node:fs'
import {delimiter, join} from 'node:path'

import {PROJECT} from '../../test/support/paths.js'
import {type Sandbox, succeeded, withSandbox} from '../../test/support/sandbox.js'
import {pictureOf} from './picture.js'
import {type Shell, transcribe} from './transcript.js'

/** Each has a page, docs/example-NAME.md, and its inputs in examples/NAME. */
export const EXAMPLES = ['upgrade', 'migrate', 'avm', 'fleet']

/** Fixed, so that the same edits give the same commit. */
const GIT = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'azshift'],
    [`GIT_${role}_EMAIL`, 'azshift@example.invalid'],
    [`GIT_${role}_DATE`, '2025-01-01T00:00:00Z'],
  ]),
)

const NEW_REPOSITORY = `git init -q -b main && printf '.terraform*\\n*.tfstate*\\n' > .git/info/exclude && git add . && git commit -qm Start`

/** azshift colours its output only on a terminal, which Node cannot open. */
const ON_A_TERMINAL = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))'

/** What is left on the screen, once each line of progress has been written over. */
function settled(printed: string): string {
  const lines = printed.split('\r\n').map((line) => line.slice(line.lastIndexOf('\r') + 1))
  return lines.join('\n').replaceAll('\u001B[K', '')
}

function shellIn(sandbox: Sandbox, log: (text: string) => void): Shell {
  const bin = join(sandbox.dir, 'bin')
  mkdirSync(bin)
  symlinkSync(join(PROJECT, 'bin/run.js'), join(bin, 'azshift'))
  const env = {...GIT, GIT_PAGER: 'cat', PATH: [bin, sandbox.env.PATH].join(delimiter), TERM: 'xterm'}
  return async (command) => {
    const shell = ['bash', '-o', 'pipefail', '-c', `stty cols 100 rows 50\n${command}`]
    const {exitCode, stdout} = await sandbox.run('python3', ['-c', ON_A_TERMINAL, ...shell], {env})
    const output = settled(stdout)
    log(`$ ${command}\n${output}`)
    return {exitCode, output}
  }
}

/** Plays an example with the built azshift and an emulator of its own. Returns its page and pictures, by their paths. */
export function playExample(name: string, log: (text: string) => void): Promise<Map<string, string>> {
  const path = join(PROJECT, 'docs', `example-${name}.md`)
  return withSandbox({from: join(PROJECT, 'examples', name), providers: ['azurerm', 'azapi']}, async (sandbox) => {
    succeeded(await sandbox.run('bash', ['-c', NEW_REPOSITORY], {env: GIT}))
    const {page, screens} = await transcribe(readFileSync(path, 'utf8'), shellIn(sandbox, log))
    const pictures = [...screens].map(([file, screen]) => [join(PROJECT, 'docs', file), pictureOf(screen)] as const)
    return new Map([[path, page], ...pictures])
  })
}
