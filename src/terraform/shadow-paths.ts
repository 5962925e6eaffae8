import hostPaths, {type PlatformPath} from 'node:path'

/** Where real paths lie under the top of a shadow tree. On Windows each drive or share has a folder there. */
export class ShadowPaths {
  readonly #top: string
  readonly #paths: PlatformPath
  readonly #roots = new Set<string>()

  constructor(top: string, paths: PlatformPath = hostPaths) {
    this.#top = top
    this.#paths = paths
  }

  of(real: string): string {
    const {root} = this.#paths.parse(real)
    this.#roots.add(root)
    return this.#paths.join(this.#folderOf(root), real.slice(root.length))
  }

  /** Text with the tree's paths spelled as the real ones. */
  unmask(text: string): string {
    // The longest first, since the folder of one share may begin with that of another.
    const roots = [...this.#roots].sort((a, b) => this.#folderOf(b).length - this.#folderOf(a).length)
    return roots.reduce((rest, root) => rest.split(this.#folderOf(root)).join(root.replace(/[/\\]$/, '')), text)
  }

  #folderOf(root: string): string {
    return this.#paths.join(this.#top, root.replaceAll(/\W/g, ''))
  }
}
