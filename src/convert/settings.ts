import type {Major} from '../catalog/majors.js'
import type {Module, ResourceDeclaration} from '../config/module-tree.js'
import type {Move, Removal} from '../model/statements.js'
import type {Candidate} from './draft/candidate.js'
import type {DeployedValues} from './mapping/ordered-sets.js'
import type {Price, StayReason} from './stays.js'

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
}

/** How the user's azurerm reads a block. */
export interface Dialect {
  majorOf(module: Module): Major
  /** With the entry and fields of that major, and the defaults that the state shows to be in use. */
  candidateOf(resource: ResourceDeclaration, module: Module): Candidate | undefined
  /** Why its body cannot be told. */
  obstacleTo(resource: ResourceDeclaration, module: Module): StayReason | undefined
}

export interface ConvertContext extends CodeSettings {
  readonly deployment: Deployment
  /** Gives the text of a `moved` or `removed` block. */
  render(statement: Move | Removal): string
  /** Whether every root that uses the module agrees to a price for these new blocks. Without it, all do. */
  pays?(price: Price, module: Module, blocks: readonly string[]): boolean
  /** The code is a module for others to call, so nobody could be asked for a price. */
  readonly isForConsumers?: boolean
  /** Without one, every block is read as the base major's. */
  readonly dialect?: Dialect
  /** An entry for a block whose type the catalogue lacks, or why it can have none. */
  improvise?(resource: ResourceDeclaration, module: Module): Candidate | StayReason | undefined
}
