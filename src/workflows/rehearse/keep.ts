import {existsSync, mkdirSync, readdirSync, statSync, writeFileSync} from 'node:fs'
import {dirname, join, relative} from 'node:path'

import {AzshiftError} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {tryingTo} from '../../model/files/file-error.js'
import {isWithin} from '../../model/files/is-within.js'

/** What one rehearsal leaves for a look. */
export interface Remains {
  /** The sealed code, as `old` and `new`. */
  readonly code: Map<string, readonly FileEdit[]>
  /** By name: states and clouds. */
  readonly files: Map<string, string>
}

/** Made before the work, so that a wrong path costs no rehearsal. Only its owner can read it, as states hold secrets. */
export function openKeepFolder(folder: string): void {
  tryingTo('make the folder', folder, () => {
    if (!existsSync(folder) || (statSync(folder).isDirectory() && readdirSync(folder).length === 0)) {
      return mkdirSync(folder, {recursive: true, mode: 0o700})
    }
    const message = 'The copy can be kept only in a new or empty folder.'
    throw new AzshiftError({code: 'file-access', message, remedy: 'Name another folder.', place: {file: folder}})
  })
}

export function keep(folder: string, {code, files}: Remains): void {
  const paths = [...code.values()].flat().map(({path}) => path)
  let base = dirname(paths[0] ?? '/')
  while (paths.some((path) => !isWithin(base, path))) base = dirname(base)
  const sources = [...code].flatMap(([side, edits]) =>
    edits.map(({path, after}) => [join(side, relative(base, path)), after] as const),
  )
  for (const [name, text] of [...sources, ...files]) {
    if (text === undefined) continue
    const path = join(folder, name)
    tryingTo('keep the copy', path, () => {
      mkdirSync(dirname(path), {recursive: true})
      writeFileSync(path, text, {mode: 0o600})
    })
  }
}
