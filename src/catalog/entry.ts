import type {Json, JsonObject} from '../model/json/json.js'
import type {FoldedValue} from './ids/rule.js'
import type {Mapping} from './mapping-text.js'
import type {ReplacementRules} from './replacement.js'
import type {Fields} from './schema.js'

export type {Mapping}

/** A dotted path through nested blocks, with no indexes, such as `network_rule_set.default_action`. */
export type ArgumentPath = string

/** A default that an argument had in some releases of a major. Null where those releases sent nothing. */
export interface EarlierDefault {
  readonly value: Json
  /** The first release that had it, where that is not the major's first. */
  readonly since?: string
  /** The first release with today's default. */
  readonly until: string
  /** Another argument that sets the same thing. */
  readonly alias?: ArgumentPath
}

/** A top-level argument that azurerm leaves at its live value while the code does not set it. */
export interface KeptValue {
  /** Other arguments that set the same thing. */
  readonly aliases?: readonly string[]
  /** Its value, from the attributes of a release that had only an alias. */
  readonly storedAs?: (attributes: JsonObject) => Json | undefined
}

/** What azurerm does with a type's arguments and attributes. Their names and types come from its schema. */
export interface ArgumentRules {
  /** What azurerm sends for an argument that is absent or null. */
  readonly defaults?: Readonly<Record<ArgumentPath, Json>>
  /** Defaults that changed within a major. The state's value chooses between the two, else the release does. */
  readonly earlierDefaults?: Readonly<Record<ArgumentPath, EarlierDefault>>
  /** Arguments whose value in the state, where there is one, takes the place of their default. */
  readonly keptValues?: Readonly<Record<string, KeptValue>>
  /** Arguments that never reach Azure, each with the reason. */
  readonly ignored?: Readonly<Record<ArgumentPath, string>>
  /** Arguments that azapi cannot carry, each with the reason. A resource stays if a caller sets one. */
  readonly unsupported?: Readonly<Record<ArgumentPath, string>>
  /** A resource stays, for the reason given, unless the condition is false for every caller. A precondition keeps it so. */
  readonly staysWhen?: Readonly<Record<Mapping, string>>
  /** The same for a condition that may be true or false, as long as every instance has it alike and it never changes. */
  readonly staysIfVarying?: Readonly<Record<Mapping, string>>
  /** The same whatever callers pass today, for what an ordinary edit brings about and no precondition should refuse. */
  readonly staysIfPossible?: Readonly<Record<Mapping, string>>
  /** Why a resource stays, going by an instance's attributes in the state, for what its own code does not show. */
  readonly staysIfStored?: (attributes: JsonObject) => string | undefined
  /** What the user is told, unless the condition is certain to be false. */
  readonly warnsWhen?: Readonly<Record<Mapping, string>>
  /** Earlier names of arguments, to today's. */
  readonly renamed?: Readonly<Record<ArgumentPath, string>>
  /** Arguments of which exactly one is set, so that in `wanted ? value : null` the value is never null. */
  readonly exactlyOneOf?: readonly ArgumentPath[]
  /** Sets of strings that azurerm orders with `HashString` rather than with its default hash. */
  readonly hashString?: readonly ArgumentPath[]
  /** Sets that azurerm orders with a hash of their own: the text that it hashes for an element. */
  readonly hashedAs?: Readonly<Record<ArgumentPath, (element: Json) => string>>
  /** Named expressions that the entry's mappings share. */
  readonly locals?: Readonly<Record<string, Mapping>>
  /** What a reference to an attribute becomes, where it is not just the argument of that name. */
  readonly attributes?: Readonly<Record<ArgumentPath, Mapping>>
  /** Arguments whose value in the state is not the code's, such as a block that Azure fills in. None can be read. */
  readonly unreadable?: readonly ArgumentPath[]
  /** By path, the arguments that the mappings read and the major in use lacks. No entry states it: `entryOf` does. */
  readonly absent?: Fields
}

/** A data block that is written beside the resource if a mapping reads `lookup.<name>`. */
export interface Lookup {
  readonly source: 'azapi_resource' | 'azapi_resource_action' | 'azapi_resource_list'
  /** An object of the block's arguments. */
  readonly arguments: Mapping
  readonly when?: Mapping
  /** A comment for the block. */
  readonly why?: string
}

/** The arguments of an azapi block. */
export interface BlockMappings {
  /** The ARM type with its API version. */
  readonly type: string
  readonly name?: Mapping
  readonly parent?: Mapping
  readonly location?: Mapping
  readonly tags?: Mapping
  readonly body?: Mapping
  /** The part of the body that holds secrets. */
  readonly secretBody?: Mapping
  /** Set where `secretBody` holds no secret, but what Azure returns in another form. At the move it must be a null from `element`. */
  readonly isSecretFree?: true
  /** A map from paths in `secretBody` to versions. A secret that has one is sent only when that changes. */
  readonly secretVersions?: Mapping
}

/** An ARM resource that azurerm writes as part of its parent. Its mappings read the current element as `item`. */
export interface Child extends BlockMappings, Watches {
  readonly role: string
  readonly name: Mapping
  /** A list, with one element for each child. */
  readonly each: Mapping
  /** The `for_each` key. Left out where there is at most one child. */
  readonly key?: Mapping
  /** Elements may have the same key, and are then one child. */
  readonly sharesKeys?: true
  /** Azure makes this child with its parent, so it can be updated but not created. */
  readonly builtIn?: true
  /** The argument that decides whether it exists, where that cannot be undone. A parent that ignores it stays. */
  readonly decidedBy?: ArgumentPath
  /** Azure returns all of its body, so a text that is missing or empty there is drift, and no hidden secret. */
  readonly isReturnedWhole?: true
  /** A write can take as long as one of its parent, so it has the same timeouts. */
  readonly isSlow?: true
}

/** A part of a body that a GET of the resource leaves out, and that a lookup can read. */
export interface HiddenPart {
  readonly path: string
  /** What the lookup gives. */
  readonly answer: Mapping
  /** Plain HCL over `stated`, which is that part of the body, and `answer`: whether it has drifted. */
  readonly differs: string
  /** Texts that its tests and those of its lists read by name. Each becomes a local, with `why` as its comment. */
  readonly patterns: Readonly<Record<string, {readonly text: string; readonly why: string}>>
  readonly lists: readonly HiddenList[]
}

/** A list or a map in a hidden part that has a lookup of its own. It may be in the body, or among the secrets. */
export interface HiddenList extends Pick<HiddenPart, 'answer' | 'differs'> {
  readonly key: string
  /** For code that has none of it: the test of whether Azure has some, and the HCL that clears it. */
  readonly unwanted?: Pick<HiddenPart, 'answer' | 'differs'> & {readonly none: string}
}

/** A part of a body with maps of the user's keys that `exact` cannot reach, being nested or in a list. */
export interface DeepMaps {
  readonly path: string
  /** It is watched unless this is certain to be false. */
  readonly when: Mapping
  /** JMESPath, on the resource as Azure has it. */
  readonly query: string
  /** Plain HCL over `stated`, which is that part of the body, and the query's `answer`. An error counts as false. */
  readonly hasOtherKeys: string
}

/** A value that someone may clear in Azure, or set to "*". Azure must return it while it is set. */
export interface WatchedPath {
  /** Dotted, in the body. */
  readonly path: string
  /** It is watched unless this is certain to be false. */
  readonly when?: Mapping
  /**
   * The path leads to an object or a list, and these keys matter at any depth of it. None may hold an object of nulls.
   * That part may become a local, so it should not hold both a live value and one that has a guard.
   */
  readonly keys?: readonly string[]
  /** Users often put sensitive values there. */
  readonly mayHoldSecrets?: true
  /** Azure returns it only to a GET with this `$expand`. azapi then sees none of its changes, so all are watched. */
  readonly expand?: string
  /** Where the resource cannot be looked up by name: Azure's value or "", or for the one path with `keys` its JSON. */
  readonly answer?: Mapping
}

/** What azapi cannot compare by itself. */
export interface Watches {
  readonly deepMaps?: DeepMaps | readonly DeepMaps[]
  readonly watched?: readonly (string | WatchedPath)[]
}

/** In minutes. */
export type Timeouts = Readonly<Partial<Record<'create' | 'delete' | 'read' | 'update', number>>>

/**
 * A type that is an ARM resource. `name`, `location`, `tags` and `identity` carry over where the type has them,
 * and `parent` is the resource group, unless the entry says otherwise.
 */
export interface ResourceEntry extends ArgumentRules, BlockMappings, ReplacementRules, Watches {
  /** Its label when it is not the module's primary resource. Defaults to the azurerm type's name. */
  readonly role?: string
  /** Set where the `identity` block goes through `body`, not azapi's own block. */
  readonly identityInBody?: true
  /** Azure makes this resource with its parent, so it can be updated but not created. */
  readonly builtIn?: true
  /** A `moved` block cannot hand this type to azapi cleanly, so it is forgotten and imported. Its id rule must agree. */
  readonly imported?: true
  /** What it is where a fold of its parent `names` one of its kind: a fold too, so that one write makes both. */
  readonly inline?: FoldEntry
  /** Ignored arguments that only make it wait for what they refer to, which then goes in `depends_on`. */
  readonly awaits?: readonly string[]
  readonly children?: readonly Child[]
  readonly lookups?: Readonly<Record<string, Lookup>>
  readonly hiddenPart?: HiddenPart
  /** Patterns of Azure's errors for the races that azurerm avoids by locking or retrying. Its children share them. */
  readonly retryOn?: readonly string[]
  /** azurerm's default timeouts, where they are longer than azapi's. */
  readonly timeouts?: Timeouts
  /** Whether azapi's schema takes the arguments, where it refuses some that azurerm and Azure take. */
  readonly schemaTakes?: Mapping
}

/** A type that is only a property of another. The owner's mappings read its instances under the type's name. */
export interface FoldEntry extends ArgumentRules {
  readonly foldsInto: readonly string[]
  /** The argument that holds the owner's id. */
  readonly owner: string
  readonly value: FoldedValue
  /** The type of what it attaches, if Azure refuses to delete that while it is attached. */
  readonly holds?: string
  /** An argument with ids of the owner's own children, and their type, whose entry has an `inline` form. */
  readonly names?: {readonly argument: string; readonly type: string}
}

export type Entry = FoldEntry | ResourceEntry

/** By azurerm type, less the `azurerm_`. */
export type Entries = Readonly<Record<string, Entry>>

export function isFold(entry: Entry): entry is FoldEntry {
  return 'foldsInto' in entry
}

export const watchedPathsIn = ({watched = []}: Watches): WatchedPath[] =>
  watched.map((one) => (typeof one === 'string' ? {path: one} : one))
