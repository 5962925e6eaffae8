import {dirname} from 'node:path'

import type {Module, ModuleNode, ModuleTree} from '../../../config/module-tree.js'
import type {ModuleDraft} from '../../../convert/draft/draft.js'
import {followRemovedOutputs, removedOutputsOf} from '../../../convert/repository/interface/removed-outputs.js'
import type {RepositoryContext} from '../../../convert/settings.js'
import type {Diagnostic, Place} from '../../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../../model/files/file-edit.js'
import {convertOpened} from '../opened.js'
import type {ConvertResult, ConvertSettings} from '../result.js'
import {dirsOf, nodesByDir, type Top} from './folders.js'

/** The folders that are converted so far. Each later one reads them as they will be, and changes nothing in them. */
export class ConvertedFolders {
  readonly results: ConvertResult[] = []
  /** By folder. */
  readonly drafts = new Map<string, ModuleDraft>()
  #edits: readonly FileEdit[] = []

  constructor(
    readonly settings: ConvertSettings,
    private readonly callers: Pick<RepositoryContext, 'examples' | 'readByCallers'>,
  ) {}

  get edits(): readonly FileEdit[] {
    return this.#edits
  }

  /** Edits on top of those so far. */
  add(edits: readonly FileEdit[]): void {
    this.#edits = combineEdits(this.#edits, edits)
  }

  /** The tree as it will be. */
  treeOf({root}: Top): Promise<ModuleTree> {
    return root.config(this.#edits)
  }

  async nodesOf(tops: readonly Top[]): Promise<Map<string, ModuleNode>> {
    return nodesByDir(await Promise.all(tops.map((top) => this.treeOf(top))))
  }

  async convert(tops: readonly Top[]): Promise<void> {
    await this.#followOutputs(tops)
    const opened = []
    for (const top of tops) opened.push({root: top.root, tree: this.#holding(await this.treeOf(top)), state: undefined})
    const isExample = tops.some(({kind}) => kind === 'example')
    const within = {isExample, earlier: new Map(this.drafts), ...this.callers}
    const {result, drafts} = await convertOpened(opened, this.settings, within)

    // What stays in a module from elsewhere is no block of the repository's, but it is one of the module's tree.
    const isMain = tops.some(({kind}) => kind === 'module')
    const own = new Set(drafts.map(({module}) => module.dir))
    const placed = <Item extends {readonly place: Place}>(items: readonly Item[]): Item[] =>
      items.flatMap((item) => {
        const dir = dirname(item.place.file)
        const folder = tops.find(({tree}) => dirsOf(tree).includes(dir))?.path
        if (isMain) return item
        return own.has(dir) ? {...item, folder} : []
      })
    const dataSources = {converted: placed(result.dataSources.converted), stayed: placed(result.dataSources.stayed)}
    // Nothing of an example is deployed, so no major can differ from it. The summary names the modules that were not read.
    const isMoot = ({code}: Diagnostic): boolean =>
      isExample && (code === 'azurerm-version' || code === 'module-not-installed')
    this.results.push({
      ...result,
      converted: placed(result.converted),
      stayed: placed(result.stayed),
      dataSources,
      diagnostics: result.diagnostics.filter((diagnostic) => !isMoot(diagnostic)),
    })
    for (const draft of drafts) this.drafts.set(draft.module.dir, draft)
    this.add(result.edits)
  }

  /** Before they convert, so that no pass meets a read of an output that is gone. */
  async #followOutputs(tops: readonly Top[]): Promise<void> {
    if (![...this.drafts.values()].some(removedOutputsOf)) return
    const callers = [...(await this.nodesOf(tops)).values()].filter(({module}) => !this.drafts.has(module.dir))
    this.add(callers.flatMap((node) => followRemovedOutputs(node, this.drafts)))
  }

  /** With the converted modules marked as downloaded, which is how the converter knows what it may not edit. */
  #holding({root, diagnostics}: ModuleTree): ModuleTree {
    const held = new Map<Module, Module>()
    const nodes: ModuleNode[] = []
    const copy = (node: ModuleNode, caller: ModuleNode | undefined): ModuleNode => {
      if (this.drafts.has(node.module.dir) && !held.has(node.module)) {
        held.set(node.module, {...node.module, downloaded: true})
      }
      const children = new Map<string, ModuleNode>()
      const module = held.get(node.module) ?? node.module
      const made = {...node, module, children, caller: caller && node.caller && {...node.caller, node: caller}}
      nodes.push(made)
      for (const [name, child] of node.children) children.set(name, copy(child, made))
      return made
    }
    return {root: copy(root, undefined), nodes, diagnostics}
  }
}
