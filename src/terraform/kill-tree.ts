import {type ChildProcess, spawnSync} from 'node:child_process'
import {join} from 'node:path'

type Child = Pick<ChildProcess, 'exitCode' | 'pid' | 'signalCode'> & {kill(signal: NodeJS.Signals): boolean}

/** Where this holds, a child must be started as the leader of a group. */
export const hasProcessGroups = (): boolean => process.platform !== 'win32'

/** Ends a process and all that it has started. Synchronous, since it also runs while this process exits. */
export function killTree(child: Child): void {
  if (child.pid === undefined) return
  if (hasProcessGroups()) {
    try {
      process.kill(-child.pid, 'SIGKILL')
    } catch {
      // The whole group has ended already.
    }
  } else if (child.exitCode === null && child.signalCode === null) {
    // Only while it lives: Windows soon gives its id to another process.
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe')
    const {status} = spawnSync(taskkill, ['/pid', String(child.pid), '/t', '/f'], {stdio: 'ignore', windowsHide: true})
    if (status !== 0) child.kill('SIGKILL')
  }
}
