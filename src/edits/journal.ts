import {createHash} from 'node:crypto'
import {existsSync, readFileSync} from 'node:fs'
import {basename, dirname, join, relative, resolve} from 'node:path'

import {AzshiftError} from '../model/diagnostic.js'
import {tryingTo} from '../model/files/file-error.js'
import {renamePatiently} from '../model/files/rename.js'
import {syncFolder, writeDurably} from './durable.js'
import {readIfPresent, realPath, type TargetFile} from './target.js'
import {busy, isAtWork, type JournalTrace, tracePath, tracesIn} from './traces.js'

const VERSION = 1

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
    path: tracePath(rootDir, process.pid, 'journal'),
    pid: process.pid,
    landed: false,
    entries: targets.map(({path, before, after}) => ({path, before: digest(before), after: digest(after)})),
    folders: [...new Set(targets.flatMap(({path}) => missingFolders(dirname(path))))],
  }
}

function missingFolders(folder: string): string[] {
  return existsSync(folder) ? [] : [...missingFolders(dirname(folder)), folder]
}

/** The other folders that the run edits. Each gets a link to the journal, for a run that starts there. */
export function linkedFolders({path, entries, folders}: Journal): string[] {
  const edited = new Set(entries.map((entry) => dirname(entry.path)))
  return [...edited].filter((folder) => folder !== dirname(path) && !folders.includes(folder))
}

export function saveLink({path, pid}: Journal, folder: string): void {
  writeDurably(tracePath(folder, pid, 'link'), relative(folder, dirname(path)))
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
  const path = tracePath(dirname(journal.path), journal.pid, 'landed')
  renamePatiently(journal.path, path)
  syncFolder(dirname(path))
  return {...journal, path, landed: true}
}

/** The journals of the killed runs that edited a folder, wherever each started. */
export function abandonedJournals(folder: string): Journal[] {
  return tracesIn(folder).flatMap((trace) => {
    if (isAtWork(trace)) throw busy(trace, folder)
    // Its run may have ended since the folder was listed.
    if (!existsSync(trace.path)) return []
    return trace.kind === 'link' ? journalBehind(trace) : journalAt(trace)
  })
}

/** For a run that must not write, and so cannot undo what a killed one left. */
export function refuseUnfinished(folder: string): void {
  const journals = existsSync(folder)
    ? tryingTo('read the folder', folder, () => abandonedJournals(realPath(folder)))
    : []
  const journal = journals.find(({landed}) => !landed)
  if (!journal) return
  throw new AzshiftError({
    code: 'edits-unfinished',
    message: 'An earlier run was stopped while it wrote, so the code is half edited.',
    remedy: 'Run that command again there, without --dry-run. It first undoes what it left.',
    place: {file: dirname(journal.path)},
  })
}

function journalAt({path, pid, kind}: JournalTrace): Journal {
  const {entries, folders} = readJournal(path)
  const whole = (near: string): string => resolve(dirname(path), near)
  return {
    path,
    pid,
    landed: kind === 'landed',
    entries: entries.map((entry) => ({...entry, path: whole(entry.path)})),
    folders: folders.map(whole),
  }
}

/** A link that leads nowhere is all that is left of its run, and needs only clearing away. */
function journalBehind({path, pid}: JournalTrace): Journal {
  const rootDir = resolve(dirname(path), readIfPresent(path)?.toString() ?? '')
  const trace = (['journal', 'landed'] as const)
    .map((kind) => ({path: tracePath(rootDir, pid, kind), pid, kind}))
    .find((each) => existsSync(each.path))
  return trace ? journalAt(trace) : {path, pid, landed: true, entries: [], folders: []}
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
