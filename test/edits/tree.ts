import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import type {FileEdit} from '../../src/model/files/file-edit.js'
import {type Files, writeFiles} from '../support/folder.js'

/** Makes temporary folders that go when the suite ends. */
export function useFolders(): (files?: Files) => string {
  const made: string[] = []
  after(() => made.forEach((dir) => rmSync(dir, {recursive: true, force: true})))
  return (files = {}) => {
    const dir = realpathSync(mkdtempSync(join(tmpdir(), 'azshift-edits-')))
    made.push(dir)
    writeFiles(dir, files)
    return dir
  }
}

/** Every entry under a folder, hidden ones too, but for `.git`: a link's target, or a file's mode and bytes. */
export function snapshot(dir: string): Record<string, string> {
  const paths = (readdirSync(dir, {recursive: true}) as string[]).filter((path) => !/^\.git(\/|$)/.test(path))
  return Object.fromEntries(
    paths.sort().map((path) => {
      const stats = lstatSync(join(dir, path))
      if (stats.isSymbolicLink()) return [path, `-> ${readlinkSync(join(dir, path))}`]
      return [
        path,
        stats.isFile() ? `${(stats.mode & 0o777).toString(8)} ${readFileSync(join(dir, path), 'latin1')}` : 'folder',
      ]
    }),
  )
}

/** Lays out a root and a module beside it, and returns one edit of each kind. */
export function layOut(dir: string): {root: string; edits: FileEdit[]} {
  writeFiles(dir, {'root/main.tf': '\uFEFFold main\r\n', 'root/gone.tf': 'gone\n', 'shared/real.tf': 'old real\n'})
  chmodSync(join(dir, 'root/main.tf'), 0o640)
  symlinkSync('../shared/real.tf', join(dir, 'root/link.tf'))
  const edit = (path: string, before?: string, after?: string) => ({path: join(dir, path), before, after})
  return {
    root: join(dir, 'root'),
    edits: [
      edit('root/main.tf', 'old main\r\n', 'new main\r\n'),
      edit('root/gone.tf', 'gone\n'),
      edit('root/link.tf', 'old real\n', 'new real\n'),
      edit('root/docs/new/UPGRADE.md', undefined, 'new file\n'),
    ],
  }
}
