import {existsSync, lstatSync, readlinkSync} from 'node:fs'
import {dirname, join, relative, resolve, sep} from 'node:path'

import {formatPatch, structuredPatch, type StructuredPatchHunk} from 'diff'

import type {FileEdit} from '../model/files/file-edit.js'
import {isWithin} from '../model/files/is-within.js'
import {hasUtf8Mark, landingPath, readIfPresent, realPath} from './target.js'

/**
 * The edits as a patch that `git apply` takes in `baseDir`. Call it before the edits are written, and print it
 * unchanged: carriage returns and byte order marks are part of it.
 */
export function unifiedDiff(edits: readonly FileEdit[], baseDir: string): string {
  const base = realPath(resolve(baseDir))
  const changes = edits.filter(({before, after}) => before !== after)
  const byPath = new Map(changes.map((edit) => [landingPath(edit), edit]))
  return [...byPath].map(([path, edit]) => filePatch(edit, path, relative(base, path).replaceAll(sep, '/'))).join('')
}

/**
 * The folder that a patch's paths should start from, as git takes none with `..`: the top of the repository, else the
 * working directory, else the nearest folder that holds the root and every edit.
 */
export function patchBase(rootDir: string, edits: readonly FileEdit[]): string {
  const root = realPath(resolve(rootDir))
  const paths = [root, ...edits.map(landingPath)]
  const holdsAll = (folder: string): boolean => paths.every((path) => isWithin(folder, path))
  const above = ancestors(root)
  const top = above.filter((folder) => existsSync(join(folder, '.git')))
  return [...top, process.cwd(), ...above].find(holdsAll) ?? root
}

function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))]
}

function filePatch({before, after}: FileEdit, path: string, name: string): string {
  const stats = lstatSync(path, {throwIfNoEntry: false})
  const mark = hasUtf8Mark(readIfPresent(path)) ? '\uFEFF' : ''
  const stored = (text: string | undefined): string => (text === undefined ? '' : mark + text)
  const isLink = stats?.isSymbolicLink()
  const hunks = hunksBetween(isLink ? readlinkSync(path) : stored(before), stored(after))

  return formatPatch({
    isGit: true,
    isCreate: before === undefined,
    isDelete: after === undefined,
    oldFileName: before === undefined ? '/dev/null' : `a/${name}`,
    newFileName: after === undefined ? '/dev/null' : `b/${name}`,
    oldHeader: undefined,
    newHeader: undefined,
    oldMode: isLink ? '120000' : gitMode(stats?.mode),
    hunks,
  })
}

function gitMode(mode = 0): string {
  return mode & 0o100 ? '100755' : '100644'
}

// The search for the shortest diff takes time by the square of its length.
const LONGEST_SEARCH = 2000

function hunksBetween(before: string, after: string): StructuredPatchHunk[] {
  const shortest = structuredPatch('', '', before, after, '', '', {context: 3, maxEditLength: LONGEST_SEARCH})
  return shortest?.hunks ?? [wholeFileHunk(before, after)]
}

function wholeFileHunk(before: string, after: string): StructuredPatchHunk {
  const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? []
  const signed = (sign: string, line: string): string =>
    sign + (line.endsWith('\n') ? line.slice(0, -1) : `${line}\n\\ No newline at end of file`)
  const removed = linesOf(before)
  const added = linesOf(after)
  const lines = [...removed.map((line) => signed('-', line)), ...added.map((line) => signed('+', line))]
  return {oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines}
}
