import {createHash} from 'node:crypto'
import {existsSync, readdirSync, readFileSync, renameSync, statSync} from 'node:fs'
import {basename, dirname, join, relative, resolve} from 'node:path'

import {AzshiftError} from '../model/diagnostic.js'
import {isRunning} from '../model/run/processes.js'
import {syncFolder, writeDurably} from './durable.js'
import type {TargetFile} from './target.js'

const VERSION = 1
const JOURNAL_NAME = /^\.azshift-journal-(\d+)(-landed)?$/

export interface JournalEntry {
  readonly path: string
  /** The digests of the file's content; undefined where there is no file. */
  readonly before: string | undefined
  readonly after: string | undefined
}

/** What a run is about to change. It is on the disk before any of the changes, and is removed after the last. */
export interface Journal {
  readonly path: string
  readonly pid: number
  /** Whether every edit was made, so that only the clearing up is left. */
  readonly landed: boolean
  readonly entries: readonly JournalEntry[]
  /** The folders that the run creates, outermost first. */
  readonly folders: readonly string[]
}

interface StoredJournal extends Pick<Journal, 'entries' | 'folders'> {
  readonly version: number
}

export function digest(bytes: Buffer | undefined): string | undefined {
  return bytes && createHash('sha256').update(bytes).digest('hex')
}

/** A file's next or former content lies beside it, so that a rename, which needs no space, puts either in place. */
export function sidePath({pid}: Journal, path: string, side: 'new' | 'old'): string {
  return join(dirname(path), `.${basename(path)}.azshift-${pid}-${side}`)
}

export function journalFor(rootDir: string, targets: readonly TargetFile[]): Journal {
  return {
    path: join(rootDir, `.azshift-journal-${process.pid}`),
    pid: process.pid,
    landed: false,
    entries: targets.map(({path, before, after}) => ({path, before: digest(before), after: digest(after)})),
    folders: [...new Set(targets.flatMap(({path}) => missingFolders(dirname(path))))],
  }
}

function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder]
}

/** Paths are stored relative to the journal, so that a copy of the tree restores itself and not the original. */
export function saveJournal({path, entries, folders}: Journal): void {
  const near = (to: string): string => relative(dirname(path), to)
  const stored: StoredJournal = {
    version: VERSION,
    entries: entries.map((entry) => ({...entry, path: near(entry.path)})),
    folders: folders.map(near),
  }
  writeDurably(path, JSON.stringify(stored))
  syncFolder(dirname(path))
}

/** The one step that turns a run from undone to done. */
export function markLanded(journal: Journal): Journal {
  const path = `${journal.path}-landed`
  renameSync(journal.path, path)
  syncFolder(dirname(path))
  return {...journal, path, landed: true}
}

/** The journals that killed runs left in a folder. */
export function abandonedJournals(rootDir: string): Journal[] {
  return readdirSync(rootDir).flatMap((name) => {
    const [, pid, landed] = JOURNAL_NAME.exec(name) ?? []
    if (pid === undefined) return []
    const path = join(rootDir, name)
    if (isAtWork(Number(pid), path)) {
      const message = `Another azshift (process ${pid}) is writing to this folder.`
      throw new AzshiftError({code: 'edits-busy', message, remedy: 'Run again in a minute.', place: {file: rootDir}})
    }
    const {entries, folders} = readJournal(path)
    return {
      path,
      pid: Number(pid),
      landed: landed !== undefined,
      entries: entries.map((entry) => ({...entry, path: resolve(rootDir, entry.path)})),
      folders: folders.map((folder) => resolve(rootDir, folder)),
    }
  })
}

function readJournal(path: string): StoredJournal {
  let stored: StoredJournal
  try {
    stored = JSON.parse(readFileSync(path, 'utf8')) as StoredJournal
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    // The run died while it wrote the journal, and so before it touched anything else.
    return {version: VERSION, entries: [], folders: []}
  }
  if (stored.version === VERSION) return stored
  const message = 'Another version of azshift was stopped while it wrote to this folder.'
  const remedy = 'Run that version again, and it will restore the files.'
  throw new AzshiftError({code: 'journal-version', message, remedy, place: {file: path}})
}

const LONGEST_WRITE_MS = 60_000

/** Process ids are reused, most of all in containers, so a living process counts only while its journal is fresh. */
function isAtWork(pid: number, journalPath: string): boolean {
  return pid !== process.pid && Date.now() - statSync(journalPath).mtimeMs <= LONGEST_WRITE_MS && isRunning(pid)
}
