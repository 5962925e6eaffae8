import {readdirSync, statSync} from 'node:fs'
import {join} from 'node:path'

import {AzshiftError} from '../model/diagnostic.js'
import {isRunning} from '../model/run/processes.js'

const NAME = /^\.azshift-journal-(\d+)(?:-(landed|link))?$/

const LONGEST_WRITE_MS = 60_000
const PATIENCE_MS = 2000

/** A file that shows that a run is writing in a folder, or was: its journal, or a link to it from another folder. */
export interface JournalTrace {
  readonly path: string
  readonly pid: number
  readonly kind: 'journal' | 'landed' | 'link'
}

export function tracePath(folder: string, pid: number, kind: JournalTrace['kind']): string {
  return join(folder, `.azshift-journal-${pid}${kind === 'journal' ? '' : `-${kind}`}`)
}

export function tracesIn(folder: string): JournalTrace[] {
  return readdirSync(folder).flatMap((name) => {
    const [, pid, kind = 'journal'] = NAME.exec(name) ?? []
    return pid === undefined ? [] : {path: join(folder, name), pid: Number(pid), kind: kind as JournalTrace['kind']}
  })
}

/** Process ids are reused, most of all in containers, so a living process counts only while its trace is fresh. */
export function isAtWork({pid, path}: JournalTrace): boolean {
  const written = statSync(path, {throwIfNoEntry: false})?.mtimeMs ?? Date.now()
  return pid !== process.pid && Date.now() - written <= LONGEST_WRITE_MS && isRunning(pid)
}

export function busy({pid}: JournalTrace, folder: string): AzshiftError {
  const message = `Another azshift (process ${pid}) is writing to this folder, so this run wrote nothing.`
  return new AzshiftError({code: 'edits-busy', message, remedy: 'Run again in a minute.', place: {file: folder}})
}

/**
 * Returns once no other run is writing in the folders, in which this one must have left its traces already. Of two
 * that start together each then sees the other: the higher process id gives way, and the lower waits for that.
 */
export function awaitTurn(folders: readonly string[]): void {
  const deadline = Date.now() + PATIENCE_MS
  for (const folder of folders) {
    for (let rival = tracesIn(folder).find(isAtWork); rival; rival = tracesIn(folder).find(isAtWork)) {
      if (rival.pid < process.pid || Date.now() > deadline) throw busy(rival, folder)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
    }
  }
}
