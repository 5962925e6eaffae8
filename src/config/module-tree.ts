import {type Attribute, type Block, type HclFile, isReadOnly} from '../hcl/syntax.js'
import type {Endpoint, ModuleAddress, ResourceAddress} from '../model/address.js'
import type {Diagnostic, Place} from '../model/diagnostic.js'
import type {Unit} from '../terraform/terragrunt/unit.js'

/** A block as Terraform sees it, with any override file merged in. */
export interface Declaration {
  readonly block: Block
  readonly file: HclFile
  readonly place: Place
  /** The override files' blocks that were merged into `block`. Their spans point into their own files. */
  readonly overrides: readonly Declaration[]
}

export interface ResourceDeclaration extends Declaration {
  readonly mode: 'data' | 'managed'
  readonly type: string
  readonly name: string
}

export interface CallDeclaration extends Declaration {
  readonly name: string
  readonly source: string
  /** The `providers` map, from the child's name to the caller's; undefined when the call has none. */
  readonly providers: ReadonlyMap<string, string> | undefined
}

/** Endpoints are relative to the module that holds the block. */
export interface MovedDeclaration extends Declaration {
  readonly from: Endpoint
  readonly to: Endpoint
}

export interface RemovedDeclaration extends Declaration {
  readonly from: Endpoint
  readonly destroy: boolean
}

export interface RequiredProvider {
  readonly source: string | undefined
  readonly version: string | undefined
  /** Each `configuration_aliases` entry, less the provider's name. */
  readonly aliases: readonly string[]
  readonly attribute: Attribute
  readonly file: HclFile
}

/** One folder of Terraform code. A folder that several calls use is one module. */
export interface Module {
  /** Absolute, with symbolic links resolved. */
  readonly dir: string
  /** Whether `init` installed it, in which case it is never edited. */
  readonly downloaded: boolean
  readonly files: readonly HclFile[]
  /** By `type.name`, or `data.type.name`. */
  readonly resources: ReadonlyMap<string, ResourceDeclaration>
  readonly calls: ReadonlyMap<string, CallDeclaration>
  readonly variables: ReadonlyMap<string, Declaration>
  readonly outputs: ReadonlyMap<string, Declaration>
  readonly locals: ReadonlyMap<string, {readonly attribute: Attribute; readonly file: HclFile}>
  readonly providers: readonly Declaration[]
  /** The `terraform` blocks. */
  readonly settings: readonly Declaration[]
  readonly requiredProviders: ReadonlyMap<string, RequiredProvider>
  readonly moved: readonly MovedDeclaration[]
  readonly removed: readonly RemovedDeclaration[]
  readonly imports: readonly Declaration[]
  /** Set for the root module of a Terragrunt unit. `dir` is then that of the unit's source. */
  readonly unit?: Unit
}

/** The folder for a root's own files, which hold what is true of its states alone. */
export function homeOf({dir, unit}: Pick<Module, 'dir' | 'unit'>): string {
  return unit?.dir ?? dir
}

/** A module at one place in the tree. */
export interface ModuleNode {
  /** The names of the calls from the root. */
  readonly path: readonly string[]
  readonly module: Module
  readonly caller: {readonly node: ModuleNode; readonly call: CallDeclaration} | undefined
  /** By call name. A call whose module is not installed has no child. */
  readonly children: ReadonlyMap<string, ModuleNode>
  /** The provider blocks that hold here, where the module has those of several Terragrunt units. */
  readonly providers?: readonly Declaration[]
}

export interface ModuleTree {
  readonly root: ModuleNode
  /** Every node, callers first. */
  readonly nodes: readonly ModuleNode[]
  /** Warnings, such as a module that `init` has not installed. */
  readonly diagnostics: readonly Diagnostic[]
}

/** A block's key in `Module.resources`. */
export function blockIdOf({mode, type, name}: Pick<ResourceAddress, 'mode' | 'name' | 'type'>): string {
  return `${mode === 'data' ? 'data.' : ''}${type}.${name}`
}

/** The node of a module instance, whatever its keys. */
export function nodeAt(tree: ModuleTree, address: ModuleAddress): ModuleNode | undefined {
  return address.reduce<ModuleNode | undefined>((node, {name}) => node?.children.get(name), tree.root)
}

/** The block that would declare an instance, whatever its keys. */
export function declarationAt(tree: ModuleTree, address: ResourceAddress): ResourceDeclaration | undefined {
  return nodeAt(tree, address.module)?.module.resources.get(blockIdOf(address))
}

/** JSON is never rewritten, and an edit to a block that is overridden may not be the one that counts. */
export function isRewritable({file, overrides}: Declaration): boolean {
  return !isReadOnly(file) && overrides.length === 0
}
