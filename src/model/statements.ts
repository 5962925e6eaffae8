import type {ResourceAddress} from './address.js'

/** The comment on a block that forgets what a map said to. It is the only record of that choice that later runs have. */
export const FORGOTTEN_BY_CHOICE = 'Left in Azure, unmanaged, by choice.'

interface Explained {
  /** One line, for a block that is not a plain move. */
  readonly why?: string
}

/** With no key on either side, it moves every instance of the resource. */
export interface Move extends Explained {
  readonly from: ResourceAddress
  readonly to: ResourceAddress
}

/** Forgets every instance of a resource block, in every instance of its module. */
export interface Removal extends Explained {
  readonly from: ResourceAddress
}

export interface Import extends Explained {
  readonly to: ResourceAddress
  /** By workspace. Terraform allows one `import` block for an address, so the workspaces share it. */
  readonly ids: ReadonlyMap<string, string>
}

/** What `moved`, `removed` and `import` blocks in a root say, apart from how they are spelled. */
export interface Statements {
  readonly moves: readonly Move[]
  readonly removals: readonly Removal[]
  readonly imports: readonly Import[]
}
