import {existsSync, mkdirSync, readFileSync, realpathSync} from 'node:fs'
import {join, relative, resolve} from 'node:path'

import type {FileEdit} from '../model/files/file-edit.js'
import {isWithin} from '../model/files/is-within.js'
import {reuseBackend, reuseModules, reuseProviders} from './data-dir.js'
import {LOCK_FILE, lockedProviders} from './lock-file.js'
import {createPrivateFolder} from './private-folder.js'
import {ShadowTree} from './shadow-tree.js'
import type {Unit} from './terragrunt/unit.js'

type CopiedUnit = Pick<Unit, 'copied' | 'sourceDir'>

/** The root's own state and data, which the copy must neither use nor migrate. */
const LEFT_OUT = ['.terraform', 'terraform.tfstate', 'terraform.tfstate.backup', 'terraform.tfstate.d']

/** A root module and the code that it calls, laid out where Terraform can write without touching the user's files. */
export class PrivateCopy {
  readonly #folder = createPrivateFolder()
  readonly #tree: ShadowTree
  readonly #realRoot: string
  /** The real folder that the copy of the root module stands for: a unit's source, or else the root. */
  readonly #codeDir: string
  /** The unit's files, by the places that they take in its source. */
  readonly #origins = new Map<string, string>()
  #edited: string[] = []

  /** The copy of the root module. */
  readonly dir: string
  readonly dataDir: string
  /** For the state, plan files and the providers' sockets. */
  readonly scratchDir = this.#folder.path

  /** `from` is the user's data folder, or else a copy of the same root, to be taken as it stands and with its `init`. */
  constructor(rootDir: string, from: PrivateCopy | string, unit?: CopiedUnit) {
    this.#realRoot = realpathSync.native(rootDir)
    this.#codeDir = unit?.sourceDir ?? this.#realRoot
    const hidden = [this.scratchDir, ...LEFT_OUT.map((name) => join(this.#codeDir, name))]
    this.#tree = new ShadowTree(join(this.scratchDir, 'tree'), hidden)
    this.dir = this.#tree.pathOf(this.#codeDir)
    this.dataDir = join(this.dir, '.terraform')
    try {
      if (typeof from === 'string') this.#fill(from, unit)
      else this.#mirror(from)
    } catch (error) {
      this.remove()
      throw error
    }
  }

  /** Brings in local modules, by the paths that their callers spell, and replaces the last edits with these. */
  stage(moduleDirs: readonly string[], edits: readonly FileEdit[], generated: Unit['generated'] = new Map()): void {
    for (const dir of moduleDirs) this.#tree.copy(dir)
    for (const path of this.#edited) this.#restore(path)
    this.#edited = edits
      .flatMap((edit) => this.#inCode(edit))
      .map(({path, after}) => {
        // An edit to a linked file shows through every link to it, as it will once it is written.
        const target = existsSync(path) && after !== undefined ? realpathSync.native(path) : path
        this.#tree.write(target, after)
        return target
      })
    for (const [name, {text}] of generated) {
      this.#tree.write(join(this.#codeDir, name), text)
      this.#edited.push(join(this.#codeDir, name))
    }
  }

  /** The user's file for one that Terraform names, if the root is a unit with a source. */
  originOf(file: string): string | undefined {
    const path = resolve(this.#codeDir, this.unmask(file))
    return this.#codeDir === this.#realRoot ? undefined : (this.#origins.get(path) ?? path)
  }

  /** Text with the copy's paths spelled as the user's. */
  unmask(text: string): string {
    return this.#tree.unmask(text)
  }

  remove(): void {
    this.#folder.remove()
  }

  #fill(userDataDir: string, unit: CopiedUnit | undefined): void {
    this.#tree.copy(this.#codeDir)
    const lockDir = existsSync(join(this.#realRoot, LOCK_FILE)) ? this.#realRoot : this.#codeDir
    this.#origins.set(join(this.#codeDir, LOCK_FILE), join(lockDir, LOCK_FILE))
    for (const name of unit?.copied ?? []) this.#origins.set(join(this.#codeDir, name), join(this.#realRoot, name))
    for (const path of this.#origins.keys()) this.#restore(path)
    mkdirSync(this.dataDir)
    reuseProviders(userDataDir, this.dataDir, lockedProviders(lockDir))
    reuseModules(userDataDir, this.dataDir, (dir) => this.#tree.pathOf(dir))
  }

  /** Not from the user's files, which may have been edited since: two plans that are compared must be of one code. */
  #mirror(other: PrivateCopy): void {
    this.#tree.mirror(other.#tree, other.dataDir)
    for (const [path, origin] of other.#origins) this.#origins.set(path, origin)
    this.#edited = other.#edited
    mkdirSync(this.dataDir)
    reuseBackend(other.dataDir, this.dataDir)
    reuseProviders(other.dataDir, this.dataDir, lockedProviders(other.dir))
    reuseModules(other.dataDir, this.dataDir, (dir) => this.#tree.counterpart(dir, other.#tree))
  }

  /** An edit in a unit's folder lands in its source, as the file does. One to a file that the unit replaces is not seen. */
  #inCode(edit: FileEdit): FileEdit[] {
    if (this.#codeDir === this.#realRoot) return [edit]
    const isOfSource = isWithin(this.#realRoot, this.#codeDir) && isWithin(this.#codeDir, edit.path)
    if (isOfSource || !isWithin(this.#realRoot, edit.path)) return this.#origins.has(edit.path) ? [] : [edit]
    return [{...edit, path: join(this.#codeDir, relative(this.#realRoot, edit.path))}]
  }

  #restore(path: string): void {
    const origin = this.#origins.get(path) ?? path
    this.#tree.write(path, existsSync(origin) ? readFileSync(origin) : undefined)
  }
}
