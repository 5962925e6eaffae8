import {existsSync, mkdirSync, readFileSync, realpathSync} from 'node:fs'
import {join} from 'node:path'

import type {FileEdit} from '../model/files/file-edit.js'
import {textIfAny} from '../model/files/text-if-any.js'
import {reuseModules, reuseProviders} from './data-dir.js'
import {LOCK_FILE, lockedProviders} from './lock-file.js'
import {createPrivateFolder} from './private-folder.js'
import {ShadowTree} from './shadow-tree.js'

/** The root's own state and data, which the copy must neither use nor migrate. */
const LEFT_OUT = ['.terraform', 'terraform.tfstate', 'terraform.tfstate.backup', 'terraform.tfstate.d']

/** A root module and the code that it calls, laid out where Terraform can write without touching the user's files. */
export class PrivateCopy {
  readonly #folder = createPrivateFolder()
  readonly #tree: ShadowTree
  readonly #realRoot: string
  #edited: string[] = []

  /** The copy of the root module. */
  readonly dir: string
  readonly dataDir: string
  /** For the state, plan files and the providers' sockets. */
  readonly scratchDir = this.#folder.path

  constructor(rootDir: string, userDataDir: string) {
    this.#realRoot = realpathSync(rootDir)
    const hidden = [this.scratchDir, ...LEFT_OUT.map((name) => join(this.#realRoot, name))]
    this.#tree = new ShadowTree(join(this.scratchDir, 'tree'), hidden)
    this.dir = this.#tree.pathOf(this.#realRoot)
    this.dataDir = join(this.dir, '.terraform')
    try {
      this.#tree.copy(this.#realRoot)
      this.#tree.write(join(this.#realRoot, LOCK_FILE), textIfAny(join(rootDir, LOCK_FILE)))
      mkdirSync(this.dataDir)
      reuseProviders(userDataDir, this.dataDir, lockedProviders(rootDir))
      reuseModules(userDataDir, this.dataDir, (dir) => this.#tree.pathOf(dir))
    } catch (error) {
      this.remove()
      throw error
    }
  }

  /** Brings in local modules, by the paths that their callers spell, and replaces the last edits with these. */
  stage(moduleDirs: readonly string[], edits: readonly FileEdit[]): void {
    for (const dir of moduleDirs) this.#tree.copy(dir)
    for (const path of this.#edited) this.#tree.write(path, existsSync(path) ? readFileSync(path) : undefined)
    this.#edited = edits.map(({path, after}) => {
      // An edit to a linked file shows through every link to it, as it will once it is written.
      const target = existsSync(path) && after !== undefined ? realpathSync(path) : path
      this.#tree.write(target, after)
      return target
    })
  }

  /** Text with the copy's paths spelled as the user's. */
  unmask(text: string): string {
    return this.#tree.unmask(text)
  }

  remove(): void {
    this.#folder.remove()
  }
}
