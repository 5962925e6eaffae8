import {lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import {onExit} from 'signal-exit'

import {isRunning} from '../model/run/processes.js'

export interface PrivateFolder {
  readonly path: string
  remove(): void
}

const NAME = /^azshift-plan-(\d+)-\w{6}$/
const HOUR = 3_600_000

/** A temporary folder that only this user can read, and that goes when the process does. */
export function createPrivateFolder(parent = tmpdir()): PrivateFolder {
  removeAbandoned(parent)
  const path = realpathSync.native(mkdtempSync(join(parent, `azshift-plan-${process.pid}-`)))
  const erase = (): void => rmSync(path, {recursive: true, force: true, maxRetries: 5})
  // Last, so that a process is gone before the folder that it writes in.
  const withdraw = onExit(erase, {alwaysLast: true})
  return {
    path,
    remove() {
      erase()
      withdraw()
    },
  }
}

/** A run that was killed outright leaves its folder, with a state in it. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent)) {
    const pid = NAME.exec(name)?.[1]
    if (pid === undefined || isRunning(Number(pid))) continue
    const stats = lstatSync(join(parent, name), {throwIfNoEntry: false})
    // Windows has no user ids, and gives each user a temporary folder.
    const isOwn = process.getuid === undefined || stats?.uid === process.getuid()
    // The age covers containers that share this folder and cannot see each other's processes.
    if (stats && isOwn && Date.now() - stats.mtimeMs > 6 * HOUR) {
      rmSync(join(parent, name), {recursive: true, force: true})
    }
  }
}
