import {existsSync, realpathSync, statSync} from 'node:fs'
import {availableParallelism} from 'node:os'
import {dirname, resolve} from 'node:path'

import pLimit from 'p-limit'
import {glob, isDynamicPattern} from 'tinyglobby'

import {AzshiftError} from '../../model/diagnostic.js'
import {CONFIG_FILES} from '../../terraform/terragrunt/folders.js'
import type {RootOptions} from '../root/options.js'
import {type Folder, surveyFolder} from './survey.js'

// Hidden folders are skipped too, and with them .terraform, .terragrunt-cache and .git.
const SKIPPED = ['**/node_modules/**', '**/terraform.tfstate.d/**']

const isFolder = (path: string): boolean => statSync(path, {throwIfNoEntry: false})?.isDirectory() ?? false

/** A shell on Windows leaves `envs\*` to the program, and a glob would take its backslash for an escape. */
const asGlob = (pattern: string): string => (process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern)

/** The folders that a path or a glob names, with links resolved. */
export async function foldersMatching(pattern: string, base: string): Promise<string[]> {
  const named = resolve(base, pattern)
  if (isFolder(named)) return [realpathSync.native(named)]
  if (!isDynamicPattern(asGlob(pattern))) return []
  const options = {cwd: base, absolute: true, onlyDirectories: true, expandDirectories: false, ignore: SKIPPED}
  return (await glob(asGlob(pattern), options)).map((dir) => realpathSync.native(dir)).sort()
}

/** Finds root modules, and reads each folder only once. */
export class Discovery {
  readonly #folders = new Map<string, Folder>()

  /** `env` is added to Terragrunt's. */
  constructor(private readonly env?: RootOptions['env']) {}

  /** The roots in or under the folders that a path or a glob names, in order. */
  async roots(pattern: string, base: string): Promise<Folder[]> {
    const tops = await foldersMatching(pattern, base)
    // A shell's `*` names files too.
    if (tops.length === 0 && !existsSync(resolve(base, pattern))) {
      const message = 'No folder matches this.'
      const remedy = 'Name a root, a folder to search, or a glob.'
      throw new AzshiftError({code: 'no-folder', message, remedy, place: {file: pattern}})
    }
    const dirs = new Set((await Promise.all(tops.map(foldersWithCode))).flat().sort())
    const folders = await pLimit(availableParallelism()).map(dirs, (dir) => this.#folder(dir))
    const called = new Set(folders.flatMap(({modules}) => modules))
    const roots = withoutModules(folders).filter((folder) => isRoot(folder, called))
    // A folder that is named outright, and holds no root, may be one whose state comes from a file.
    return roots.length > 0 || isDynamicPattern(asGlob(pattern)) ? roots : folders.filter(({dir}) => dir === tops[0])
  }

  async #folder(dir: string): Promise<Folder> {
    const folder = this.#folders.get(dir) ?? (await surveyFolder(dir, this.env))
    this.#folders.set(dir, folder)
    return folder
  }
}

/** A module that is named beside its callers, as a shell's `*` does, is not a root. */
export function withoutModules(folders: readonly Folder[]): Folder[] {
  const called = new Set(folders.flatMap(({modules}) => modules))
  // A unit's source often has an empty backend block, for Terragrunt to fill in.
  const sources = new Set(folders.map(({source}) => source))
  return folders.filter(
    ({dir, hasState, isTerragrunt}) => isTerragrunt || (hasState && !sources.has(dir)) || !called.has(dir),
  )
}

async function foldersWithCode(top: string): Promise<string[]> {
  const patterns = ['**/*.{tf,tofu,tf.json,tofu.json}', ...CONFIG_FILES.map((name) => `**/${name}`)]
  const files = await glob(patterns, {cwd: top, absolute: true, ignore: SKIPPED})
  return [...new Set(files.map((file) => dirname(file)))].map((dir) => realpathSync.native(dir))
}

function isRoot({dir, hasCode, hasState, hasProvider, isTerragrunt}: Folder, called: ReadonlySet<string>): boolean {
  if (isTerragrunt) return true
  return hasCode && (hasState || (hasProvider && !called.has(dir)))
}
