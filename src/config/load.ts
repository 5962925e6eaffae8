import {realpath} from 'node:fs/promises'
import {basename, dirname, join, resolve} from 'node:path'

import {loadParser} from '../hcl/parse.js'
import {remembered} from '../model/collections/remembered.js'
import {AzshiftError, type Diagnostic} from '../model/diagnostic.js'
import type {FileEdit} from '../model/files/file-edit.js'
import {failedTo} from '../model/files/file-error.js'
import {isWithin} from '../model/files/is-within.js'
import type {Unit} from '../terraform/terragrunt/unit.js'
import {declareModule} from './declarations.js'
import {type Installed, readInstalled, satisfies} from './installed-modules.js'
import {refuseLongChains} from './local-chains.js'
import {type Overlay, readModuleFiles} from './module-files.js'
import type {CallDeclaration, Module, ModuleNode, ModuleTree} from './module-tree.js'
import {readUnitModule} from './unit.js'

export interface LoadOptions {
  /** Edits to read as if they had been written. */
  readonly pending?: readonly FileEdit[]
  /** Where `init` put its modules; `.terraform` by default. */
  readonly dataDir?: string
  /** What Terragrunt makes of the folder, if it is a unit. */
  readonly unit?: Unit
}

/** Calls multiply with depth, so a small tree of folders can stand for a huge tree of modules. */
const MAX_NODES = 50_000

export async function loadModuleTree(dir: string, options: LoadOptions = {}): Promise<ModuleTree> {
  await loadParser()
  const rootDir = resolve(dir)
  const installed = await readInstalled(resolve(rootDir, options.dataDir ?? '.terraform'))
  const loader = new TreeLoader(await overlayOf(options.pending ?? []), installed, options.unit)
  const top = options.unit?.sourceDir ?? rootDir
  const root = await loader.load(
    await realpath(top).catch(failedTo('read the folder', top)),
    undefined,
    options.unit?.isDownloaded ?? false,
  )
  return {root, nodes: loader.nodes, diagnostics: loader.diagnostics}
}

export function isLocalSource(source: string): boolean {
  return /^\.\.?([/\\]|$)/.test(source)
}

/** A unit's folders are copied over its source, so a call may lead into either. */
function localFolder({dir, unit}: Module, {source}: CallDeclaration): string {
  const path = source.replaceAll('\\', '/')
  const isCopied = unit?.copied.some((name) => isWithin(resolve(unit.dir, path), join(unit.dir, name)))
  return resolve(unit && isCopied && isWithin(unit.dir, resolve(unit.dir, path)) ? unit.dir : dir, path)
}

const realpathIfAny = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined)

async function overlayOf(edits: readonly FileEdit[]): Promise<Overlay> {
  const overlay = new Map<string, string | undefined>()
  for (const {path, after} of edits) {
    overlay.set(join(await realpath(dirname(path)).catch(() => dirname(path)), basename(path)), after)
  }
  return overlay
}

class TreeLoader {
  readonly nodes: ModuleNode[] = []
  readonly diagnostics: Diagnostic[] = []
  readonly #modules = new Map<string, Module>()
  readonly #localDirs = new Map<CallDeclaration, Promise<string | undefined>>()

  constructor(
    private readonly overlay: Overlay,
    private readonly installed: ReadonlyMap<string, Installed>,
    private readonly unit: Unit | undefined,
  ) {}

  /** `dir` has its symbolic links resolved. */
  async load(dir: string, caller: ModuleNode['caller'], downloaded: boolean): Promise<ModuleNode> {
    if (caller) this.#refuseEndlessTree(dir, caller)
    const module = this.#modules.get(dir) ?? (await this.#read(dir, downloaded, caller ? undefined : this.unit))

    const children = new Map<string, ModuleNode>()
    const node = {path: caller ? [...caller.node.path, caller.call.name] : [], module, caller, children}
    this.nodes.push(node)
    for (const call of module.calls.values()) {
      const local = isLocalSource(call.source)
      const childDir = await (local ? this.#localDir(module, call) : this.#installedDir(node, call))
      if (childDir !== undefined) {
        children.set(call.name, await this.load(childDir, {node, call}, downloaded || !local))
      } else {
        this.#reportMissing(call, local)
      }
    }
    return node
  }

  /** A module's calls are met again at each of its places in the tree. */
  #localDir(module: Module, call: CallDeclaration): Promise<string | undefined> {
    return remembered(this.#localDirs, call, () => realpathIfAny(localFolder(module, call)))
  }

  async #installedDir({path}: ModuleNode, call: CallDeclaration): Promise<string | undefined> {
    const record = this.installed.get([...path, call.name].join('.'))
    return record && satisfies(record, call) ? realpathIfAny(record.dir) : undefined
  }

  async #read(dir: string, downloaded: boolean, unit: Unit | undefined): Promise<Module> {
    const module = unit
      ? await readUnitModule(unit, this.overlay)
      : declareModule(dir, downloaded, await readModuleFiles(dir, this.overlay))
    refuseLongChains(module)
    this.#modules.set(dir, module)
    return module
  }

  #refuseEndlessTree(dir: string, {node, call}: NonNullable<ModuleNode['caller']>): void {
    for (let above: ModuleNode | undefined = node; above; above = above.caller?.node) {
      if (above.module.dir !== dir) continue
      const message = `Module "${call.name}" calls a folder that is already among its callers.`
      throw new AzshiftError({code: 'module-cycle', message, remedy: 'Correct its source.', place: call.place})
    }
    if (this.nodes.length < MAX_NODES) return
    const message = `The tree has more than ${MAX_NODES} module calls.`
    throw new AzshiftError({code: 'too-large', message, remedy: 'Run azshift on a smaller root.', place: call.place})
  }

  #reportMissing({name, source, place}: CallDeclaration, local: boolean): void {
    if (local) {
      const message = `The folder of module "${name}", ${source}, does not exist.`
      throw new AzshiftError({code: 'module-missing', message, remedy: 'Correct its source.', place})
    }
    const message = `Module "${name}" is not installed at the version that its call asks for, so its code was not read.`
    this.diagnostics.push({
      severity: 'warning',
      code: 'module-not-installed',
      message,
      remedy: 'Run `terraform init`.',
      place,
    })
  }
}
