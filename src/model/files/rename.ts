import {renameSync} from 'node:fs'

import {systemCode} from './file-error.js'

const HELD = ['EACCES', 'EBUSY', 'EPERM']
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800]

/** Windows refuses to rename a file that another program has open, as a virus scanner has a new one for a moment. */
export function renamePatiently(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!HELD.includes(systemCode(error) ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  renameSync(from, to)
}
