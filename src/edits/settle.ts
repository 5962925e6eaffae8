import {existsSync, lstatSync, readdirSync, rmdirSync, unlinkSync} from 'node:fs'

import {AzshiftError, type Problem} from '../model/diagnostic.js'
import {renamePatiently} from '../model/files/rename.js'
import {digest, type Journal, type JournalEntry, linkedFolders, sidePath} from './journal.js'
import {readIfPresent} from './target.js'
import {tracePath} from './traces.js'

/**
 * Ends a run: undoes its edits unless they all landed, and clears away its files. Every step can be taken twice, so
 * it does not matter if this is killed too.
 */
export function settle(journal: Journal): void {
  const problems: Problem[] = []
  for (const entry of journal.entries) {
    const former = sidePath(journal, entry.path, 'old')
    if (journal.landed || restore(journal, entry)) removeIfPresent(former)
    else problems.push(editedSince(entry.path, former))
    removeIfPresent(sidePath(journal, entry.path, 'new'))
  }
  for (const folder of journal.landed ? [] : journal.folders.toReversed()) {
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder)
  }
  release(journal)
  if (problems.length > 0) throw new AzshiftError(problems)
}

/** Removes the journal and its links, and touches nothing else. */
export function release(journal: Journal): void {
  for (const folder of linkedFolders(journal)) removeIfPresent(tracePath(folder, journal.pid, 'link'))
  removeIfPresent(journal.path)
}

/** False if someone has edited the file on top of the run's edit. Their work is never overwritten. */
function restore(journal: Journal, {path, before, after}: JournalEntry): boolean {
  const former = sidePath(journal, path, 'old')
  const now = digest(readIfPresent(path))
  if (now === before || existsSync(sidePath(journal, path, 'new'))) return true
  if (before !== undefined && !isPresent(former)) return true
  if (now !== after) return before === undefined

  if (before === undefined) unlinkSync(path)
  else renamePatiently(former, path)
  return true
}

function editedSince(path: string, former: string): Problem {
  return {
    code: 'edited-since-stop',
    message: 'A run was stopped halfway. Its other edits are undone, but this file has been edited since.',
    remedy: `Compare it with its former content, and then delete that:\n${former}`,
    place: {file: path},
  }
}

function isPresent(path: string): boolean {
  return lstatSync(path, {throwIfNoEntry: false}) !== undefined
}

function removeIfPresent(path: string): void {
  if (isPresent(path)) unlinkSync(path)
}
