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

/** Singles a state out: only there does the witness have this value. */
export interface Tie {
  /** An expression of the root. */
  readonly witness: string
  /** The id, in lower case, of a resource that the state manages; or the name of its workspace. */
  readonly value: string
}

/** The only witness that format 1 has. */
export const BY_WORKSPACE = 'terraform.workspace'

/** The providers that a witness may ask for their subscription, through a data block of this label. */
export const CLIENT_PROVIDERS = ['azapi', 'azurerm'] as const
export const CLIENT_LABEL = 'azshift'

export function subscriptionReference(provider: (typeof CLIENT_PROVIDERS)[number]): string {
  return `data.${provider}_client_config.${CLIENT_LABEL}.subscription_id`
}

export interface TiedId extends Tie {
  readonly id: string
}

export interface Import extends Explained {
  readonly to: ResourceAddress
  /** One for each state. Terraform allows one `import` block for an address, so the states share it. */
  readonly ids: readonly TiedId[]
}

/** What `moved`, `removed` and `import` blocks in a root say, apart from how they are spelled. */
export interface Statements {
  readonly moves: readonly Move[]
  readonly removals: readonly Removal[]
  readonly imports: readonly Import[]
}
