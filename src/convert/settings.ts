import type {DataSource} from '../catalog/data-sources/index.js'
import type {Major} from '../catalog/majors.js'
import type {ModuleSurroundings} from '../config/evaluate/module-instance.js'
import type {Module, ModuleTree, ResourceDeclaration} from '../config/module-tree.js'
import type {Move, Removal} from '../model/statements.js'
import type {Candidate} from './draft/candidate.js'
import type {ModuleDraft} from './draft/draft.js'
import type {DeployedValues} from './mapping/ordered-sets.js'
import type {Price, StayReason} from './stays.js'

export const STYLES = ['plain', 'avm'] as const

export interface CodeSettings {
  /** Converts only what these name: a type, an address with no keys, or a module path. `*` matches any text. */
  readonly only?: readonly string[]
  readonly skip?: readonly string[]
  /** Leaves modules' inputs as they are, where they would gain a `parent_id`. */
  readonly keepInputs?: boolean
  /** Converts resources that set or read a secret, through `sensitive_body` and list-keys actions. */
  readonly secrets?: boolean
  /** Adds the guards now, at the cost of a plan that is not empty. */
  readonly guards?: boolean
  /** `avm` follows the specification of Azure Verified Modules, and has the guards at once. */
  readonly style?: (typeof STYLES)[number]
}

/** What the states say of a block's instances. With no state, nothing. */
export interface Deployment {
  /** Why its instances cannot leave azurerm now. */
  obstacleTo(resource: ResourceDeclaration, module: Module): StayReason | undefined
  /** Whether its instances are forgotten and imported, not moved. */
  needsImport(resource: ResourceDeclaration, module: Module): boolean
  /** Whether they may be, where a move would do too. */
  mayImport(resource: ResourceDeclaration, module: Module): boolean
  /** The blocks whose instances this association is attached to. */
  ownersOf(resource: ResourceDeclaration, module: Module): readonly ResourceDeclaration[]
  valuesIn(resource: ResourceDeclaration, module: Module): DeployedValues
  /** The variables and the state of a root, once for each workspace that is converted. */
  runsOf?(root: Module): readonly ModuleSurroundings[] | undefined
}

/** How the user's azurerm reads a block. */
export interface Dialect {
  majorOf(module: Module): Major
  /** With the entry and fields of that major, and the defaults that the state shows to be in use. */
  candidateOf(resource: ResourceDeclaration, module: Module): Candidate | undefined
  /** Why its body cannot be told. */
  obstacleTo(resource: ResourceDeclaration, module: Module): StayReason | undefined
}

/** A module's repository is converted one folder after another, so that no example shapes the module. */
export interface RepositoryContext {
  /** The trees are examples or a test's setup: roots, whether or not they configure a provider. */
  readonly isExample?: boolean
  /** By folder, the modules that are converted already. In the trees they are marked as downloaded. */
  readonly earlier?: ReadonlyMap<string, ModuleDraft>
  /** The examples that call the module, as they were written. It must go on taking what they pass. */
  readonly examples?: readonly ModuleTree[]
  /** The attributes that examples and tests read from a resource that a module gives out whole. */
  readByCallers?(resource: ResourceDeclaration, module: Module): Iterable<string>
}

export interface ConvertContext extends CodeSettings, RepositoryContext {
  readonly deployment: Deployment
  /** Gives the text of a `moved` or `removed` block. */
  render(statement: Move | Removal): string
  /** Whether every root that uses the module agrees to a price for these new blocks. Without it, all do. */
  pays?(price: Price, module: Module, blocks: readonly string[]): boolean
  /** The code is a module for others to call, so nobody could be asked for a price. */
  readonly isForConsumers?: boolean
  /** Without one, every block is read as the base major's. */
  readonly dialect?: Dialect
  /** In the place of the catalogue's data sources, which have only the attributes that are proved. */
  readonly dataSourceOf?: (type: string) => DataSource | undefined
  /** An entry for a block whose type the catalogue lacks, or why it can have none. */
  improvise?(resource: ResourceDeclaration, module: Module): Candidate | StayReason | undefined
}
