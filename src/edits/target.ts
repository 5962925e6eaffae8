import {accessSync, constants, lstatSync, readFileSync, readlinkSync, realpathSync, type Stats, statSync} from 'node:fs'
import {basename, dirname, join, resolve} from 'node:path'

import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js'

import {AzshiftError, type Problem} from '../model/diagnostic.js'
import {decodeText} from '../model/files/decode-text.js'
import type {FileEdit} from '../model/files/file-edit.js'
import {fileError, systemCode} from '../model/files/file-error.js'

/** An edit as it falls on the disk: a real path, and bytes. */
export interface TargetFile {
  readonly path: string
  readonly before: Buffer | undefined
  readonly after: Buffer | undefined
  readonly stats: Stats | undefined
}

/** Where a write to `path` lands, through symbolic links, whether or not the file and its folders exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path)
  } catch (error) {
    if (systemCode(error) !== 'ENOENT' || dirname(path) === path) throw error
  }
  const folder = realPath(dirname(path))
  const dangling = lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink()
  return dangling ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path))
}

/** An edit goes through a symbolic link, which stays. A deletion takes the link, and leaves what it points to. */
export function landingPath({path, after}: FileEdit): string {
  return after === undefined ? join(realPath(dirname(path)), basename(path)) : realPath(path)
}

export function readIfPresent(path: string): Buffer | undefined {
  return statSync(path, {throwIfNoEntry: false}) && readFileSync(path)
}

export function hasUtf8Mark(bytes: Buffer | undefined): boolean {
  return bytes !== undefined && getBOMEncoding(bytes) === 'utf-8'
}

/** Text in the encoding that a file has now, with its byte order mark. */
function encodeLike(original: Buffer | undefined, text: string): Buffer {
  const encoding = original && getBOMEncoding(original)
  if (!encoding || encoding === 'utf-8') return Buffer.from(encoding ? `\uFEFF${text}` : text)
  const littleEndian = Buffer.from(`\uFEFF${text}`, 'utf16le')
  return encoding === 'utf-16le' ? littleEndian : littleEndian.swap16()
}

/** Checks every edit against the disk, and refuses them all if one does not fit. */
export function targetsOf(edits: readonly FileEdit[]): TargetFile[] {
  const targets = new Map<string, TargetFile>()
  const texts = new Map<string, string | undefined>()
  const problems: Problem[] = []
  for (const edit of edits.filter(({before, after}) => before !== after)) {
    const target = inspect(edit)
    const clash = texts.has(target.path) && texts.get(target.path) !== edit.after
    const problem = clash ? PROBLEMS.clash : misfit(edit, target.before)
    if (problem) problems.push({...problem, place: {file: edit.path}})
    targets.set(target.path, target)
    texts.set(target.path, edit.after)
  }
  if (problems.length > 0) throw new AzshiftError(problems)
  return [...targets.values()]
}

/** Refuses if another run has written to a target since it was inspected. */
export function refuseChanged(targets: readonly TargetFile[]): void {
  const changed = targets.filter(({path, before}) => {
    const now = readIfPresent(path)
    return now && before ? !now.equals(before) : now !== before
  })
  if (changed.length > 0) throw new AzshiftError(changed.map(({path}) => ({...PROBLEMS.changed, place: {file: path}})))
}

function inspect(edit: FileEdit): TargetFile {
  try {
    const path = landingPath(edit)
    const before = readIfPresent(path)
    // A rename would replace a read-only file without complaint.
    if (before) accessSync(path, constants.W_OK)
    const after = edit.after === undefined ? undefined : encodeLike(before, edit.after)
    return {path, before, after, stats: before && lstatSync(path)}
  } catch (error) {
    throw fileError(error, 'write the file', edit.path)
  }
}

const PROBLEMS = {
  changed: {
    code: 'file-changed',
    message: 'The file has changed since azshift read it, so nothing was written.',
    remedy: 'Run the command again.',
  },
  lossy: {
    code: 'file-encoding',
    message: 'The file is not valid UTF-8, and rewriting it would lose characters.',
    remedy: 'Save it as UTF-8, and run the command again.',
  },
  clash: {
    code: 'edits-clash',
    message: 'Symbolic links give this file two names, and it needs a different edit under each.',
    remedy: 'Replace the link with a copy of the file, and run the command again.',
  },
} satisfies Record<string, Problem>

function misfit(edit: FileEdit, bytes: Buffer | undefined): Problem | undefined {
  const text = bytes && decodeText(bytes)
  if (text !== edit.before) return PROBLEMS.changed
  return bytes && text !== undefined && !encodeLike(bytes, text).equals(bytes) ? PROBLEMS.lossy : undefined
}
