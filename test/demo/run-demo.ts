import {rmSync} from 'node:fs'
import {dirname} from 'node:path'

import {execa} from 'execa'

import {PROJECT} from '../support/paths.js'

/** What `npm run demo` prints after its set-up. Throws unless it exits with 0. */
export async function runDemo(env: Readonly<Record<string, string>> = {}): Promise<string> {
  const {stdout} = await execa(process.execPath, ['--import=tsx', 'test/demo/demo.ts'], {cwd: PROJECT, env})
  const copy = /^The converted copy is in (.+)$/m.exec(stdout)?.[1]
  if (copy) rmSync(dirname(copy), {recursive: true})
  return stdout
}
