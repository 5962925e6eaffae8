import {existsSync, mkdirSync} from 'node:fs'
import {dirname} from 'node:path'

import {AzshiftError, type Diagnostic} from '../model/diagnostic.js'
import type {FileEdit} from '../model/files/file-edit.js'
import {tryingTo} from '../model/files/file-error.js'
import {renamePatiently} from '../model/files/rename.js'
import {tell} from '../model/run/deeds.js'
import {syncFolder, writeDurably} from './durable.js'
import {
  abandonedJournals,
  type Journal,
  journalFor,
  linkedFolders,
  markLanded,
  refuseUnfinished,
  saveJournal,
  saveLink,
  sidePath,
} from './journal.js'
import {release, settle} from './settle.js'
import {uninterrupted} from './signals.js'
import {realPath, refuseChanged, type TargetFile, targetsOf} from './target.js'
import {awaitTurn} from './traces.js'

/**
 * Writes all of the edits or none. Ctrl-C waits for the writes to end, a failure undoes them, and after a kill the
 * journal in `rootDir` lets `recoverEdits` undo them. Refuses if a file is no longer what its edit was computed from.
 */
export async function writeEdits(rootDir: string, edits: readonly FileEdit[]): Promise<void> {
  await refuseHalfWritten(rootDir)
  if (edits.length > 0) await uninterrupted(() => writeTargets(rootDir, targetsOf(edits)))
}

/** Undoes what a killed run left half written. Call it before reading the files. Returns a note if it had to. */
export async function recoverEdits(rootDir: string): Promise<Diagnostic[]> {
  if (!existsSync(rootDir)) return []
  const action = 'undo the edits of a run that was stopped'
  const journals = tryingTo('read the folder', rootDir, () => abandonedJournals(realPath(rootDir)))
  for (const journal of journals) {
    await uninterrupted(() => {
      tryingTo(action, journal.path, () => settle(journal))
      if (!journal.landed) tell({kind: 'undid', path: dirname(journal.path)})
    })
  }
  if (journals.every((journal) => journal.landed)) return []
  const message = 'An earlier run was stopped while it wrote. Its edits have been undone.'
  return [{severity: 'note', code: 'edits-undone', message, place: {file: rootDir}}]
}

/** Edits that were computed from a half-written tree are wrong, and so is the finding that none are needed. */
export async function refuseHalfWritten(rootDir: string): Promise<void> {
  const [undone] = await recoverEdits(rootDir)
  if (undone) throw new AzshiftError({...undone, remedy: 'Run the command again.'})
}

/** Synchronous, so that nothing else in the process can see or stop it halfway. */
export function writeTargets(rootDir: string, targets: readonly TargetFile[]): void {
  const journal = tryingTo('write to the folder', rootDir, () => journalFor(realPath(rootDir), targets))
  claim(journal, targets)
  try {
    for (const folder of journal.folders) tryingTo('create the folder', folder, () => mkdirSync(folder))
    eachTarget(targets, (target) => stage(journal, target))
    eachTarget(targets, (target) => putInPlace(journal, target))
    clearUp(tryingTo('write to the folder', rootDir, () => markLanded(journal)))
  } catch (error) {
    tryingTo('undo the edits', journal.path, () => settle(journal))
    throw error
  }
  for (const {path, after} of targets) tell({kind: after ? 'wrote' : 'deleted', path})
}

/** After this, no other run writes to the targets, and they are still as they were read. */
function claim(journal: Journal, targets: readonly TargetFile[]): void {
  const rootDir = dirname(journal.path)
  const others = linkedFolders(journal)
  for (const folder of others) {
    tryingTo('write to the folder', folder, () => {
      refuseUnfinished(folder)
      for (const earlier of abandonedJournals(folder)) if (earlier.landed) settle(earlier)
    })
  }
  try {
    tryingTo('write to the folder', rootDir, () => saveJournal(journal))
    for (const folder of others) tryingTo('write to the folder', folder, () => saveLink(journal, folder))
    awaitTurn([rootDir, ...others])
    refuseChanged(targets)
  } catch (error) {
    // Not `settle`, which would take a file that the other run has created for one of this run's.
    tryingTo('remove the journal', journal.path, () => release(journal))
    throw error
  }
}

function clearUp(landed: Journal): void {
  try {
    settle(landed)
  } catch {
    // Every edit is in place, so the run has not failed. The next one clears away what is left.
  }
}

function eachTarget(targets: readonly TargetFile[], step: (target: TargetFile) => void): void {
  for (const target of targets) tryingTo('write the file', target.path, () => step(target))
  for (const folder of new Set(targets.map(({path}) => dirname(path)))) syncFolder(folder)
}

/** Takes all the space and permission that the edit needs, and changes nothing that Terraform reads. */
function stage(journal: Journal, {path, before, after, stats}: TargetFile): void {
  if (!after) return
  writeDurably(sidePath(journal, path, 'new'), after, stats)
  if (before) writeDurably(sidePath(journal, path, 'old'), before, stats)
}

function putInPlace(journal: Journal, {path, after}: TargetFile): void {
  if (after) renamePatiently(sidePath(journal, path, 'new'), path)
  else renamePatiently(path, sidePath(journal, path, 'old'))
}
