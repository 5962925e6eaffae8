import * as fs from 'node:fs'
import {basename, dirname, isAbsolute, join, relative} from 'node:path'

import {isWithin} from '../model/files/is-within.js'
import {ShadowPaths} from './shadow-paths.js'

/** Large, and never written by a plan. */
const ALWAYS_LINKED = new Set(['.git', '.terraform', '.terragrunt-cache', 'node_modules', '.venv'])
const COPY_LIMIT = {entries: 3000, bytes: 64 * 2 ** 20, fileBytes: 4 * 2 ** 20}

/** A state may be encrypted or very large, and a copy of one is one more place where secrets lie. */
const isState = (name: string): boolean => name.includes('.tfstate')

/**
 * A stand-in for the whole file system, in which any relative path leads where it does in the real one.
 *
 * Folders that were opened are real, and what is in them can be replaced. Everything else is a link to the original.
 * So the cost does not grow with the repository, and code can still read `../../anything`.
 */
export class ShadowTree {
  readonly #top: string
  readonly #paths: ShadowPaths
  readonly #opened = new Set<string>()
  readonly #copied = new Set<string>()
  readonly #hidden: ReadonlySet<string>
  #entriesLeft = COPY_LIMIT.entries
  #bytesLeft = COPY_LIMIT.bytes

  /** `hidden` are real paths that the tree leaves out. */
  constructor(top: string, hidden: readonly string[] = []) {
    this.#top = top
    this.#paths = new ShadowPaths(top)
    this.#hidden = new Set(hidden)
  }

  pathOf(real: string): string {
    return this.#paths.of(real)
  }

  /** Text with the tree's paths spelled as the real ones. */
  unmask(text: string): string {
    return this.#paths.unmask(text)
  }

  /** Makes `path` lead to the tree's own folder, whatever links lie on the way. Returns the real path. */
  open(path: string): string {
    const parent = dirname(path)
    const named = parent === path ? path : join(this.open(parent), basename(path))
    if (this.#opened.has(named)) return named
    const real = fs.existsSync(named) ? fs.realpathSync.native(named) : named
    if (real !== named) return this.open(real)

    const shadow = this.pathOf(real)
    if (fs.lstatSync(shadow, {throwIfNoEntry: false})) fs.unlinkSync(shadow)
    fs.mkdirSync(shadow, {recursive: true})
    this.#opened.add(real)
    for (const entry of this.#entriesOf(real)) this.#link(join(real, entry.name), entry)
    return real
  }

  /** Copies a folder's contents, up to a limit, so that what a plan writes there (an archive, say) stays here. */
  copy(path: string): void {
    const folders = [this.open(path)]
    for (const folder of folders) {
      if (this.#copied.has(folder) || this.#entriesLeft <= 0) continue
      this.#copied.add(this.open(folder))
      for (const entry of this.#entriesOf(folder)) {
        if (ALWAYS_LINKED.has(entry.name) || isState(entry.name)) continue
        this.#entriesLeft -= 1
        if (entry.isDirectory()) folders.push(join(folder, entry.name))
        else if (entry.isFile()) this.#copyFile(join(folder, entry.name))
      }
    }
  }

  /** Makes this new tree hold what another holds now, whatever has since become of the real files. */
  mirror(other: ShadowTree, leftOut: string): void {
    for (const real of other.#opened) this.#opened.add(real)
    for (const real of other.#copied) this.#copied.add(real)
    this.#entriesLeft = other.#entriesLeft
    this.#bytesLeft = other.#bytesLeft
    const folders = [other.#top]
    for (const folder of folders) {
      fs.mkdirSync(this.counterpart(folder, other))
      for (const entry of fs.readdirSync(folder, {withFileTypes: true})) {
        const path = join(folder, entry.name)
        if (path === leftOut) continue
        const own = this.counterpart(path, other)
        if (entry.isDirectory()) folders.push(path)
        else if (entry.isSymbolicLink()) fs.symlinkSync(this.counterpart(fs.readlinkSync(path), other), own, 'junction')
        else fs.copyFileSync(path, own, fs.constants.COPYFILE_FICLONE)
      }
    }
  }

  /** This tree's path for an absolute one in another tree. Any other path stays as it is. */
  counterpart(path: string, other: ShadowTree): string {
    return isAbsolute(path) && isWithin(other.#top, path) ? join(this.#top, relative(other.#top, path)) : path
  }

  /** Gives a file other contents in the tree, or with undefined removes it. Never writes through a link. */
  write(path: string, contents: string | Uint8Array | undefined): void {
    const shadow = this.pathOf(join(this.open(dirname(path)), basename(path)))
    fs.rmSync(shadow, {force: true})
    if (contents !== undefined) fs.writeFileSync(shadow, contents)
  }

  #entriesOf(real: string): fs.Dirent[] {
    try {
      return fs.readdirSync(real, {withFileTypes: true}).filter(({name}) => !this.#hidden.has(join(real, name)))
    } catch {
      // A folder above the code may be closed to listing.
      return []
    }
  }

  #link(real: string, entry: fs.Dirent): void {
    const shadow = this.pathOf(real)
    try {
      // A link of the user's own must lead to the tree's version of its target, which may hold an edit.
      const target = entry.isSymbolicLink()
        ? relative(dirname(shadow), this.pathOf(fs.realpathSync.native(real)))
        : real
      // Windows lets any user link a folder, as a junction, but not a file.
      const stats = process.platform === 'win32' ? fs.statSync(real) : undefined
      if (!stats?.isFile()) fs.symlinkSync(target, shadow, 'junction')
      else if (stats.size <= COPY_LIMIT.fileBytes) fs.copyFileSync(real, shadow)
    } catch (error) {
      // A dangling link or a closed entry cannot be read in the real tree either.
      if ((error as NodeJS.ErrnoException).code === 'ENOSPC') throw error
    }
  }

  #copyFile(real: string): void {
    const size = fs.statSync(real, {throwIfNoEntry: false})?.size
    if (size === undefined) return
    const isTooLarge = size > COPY_LIMIT.fileBytes || size > this.#bytesLeft
    // On Windows no link stands in for it, and a plan must not miss a file of the code.
    if (isTooLarge && fs.lstatSync(this.pathOf(real), {throwIfNoEntry: false})) return
    this.#bytesLeft -= size
    fs.rmSync(this.pathOf(real), {force: true})
    try {
      fs.copyFileSync(real, this.pathOf(real), fs.constants.COPYFILE_FICLONE)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') throw error
    }
  }
}
