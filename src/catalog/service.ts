import type {EquivalencesByType} from './arm/equivalence.js'
import type {FactsByType} from './arm/fact.js'
import type {Entries} from './entry.js'
import type {IdRules} from './ids/rule.js'
import type {NamelessType} from './nameless.js'
import type {Replacements} from './replacement.js'
import type {Revisions} from './revision.js'

/** All that is known of one Azure service: the exports of its folder's `index.ts`. */
export interface Service {
  /** How its azurerm types convert. */
  readonly entries?: Entries
  /** How azurerm 3 differs from those entries. */
  readonly azurerm3?: Revisions
  /** How azurerm 5 does. */
  readonly azurerm5?: Revisions
  /** When azurerm replaces a resource of those types. */
  readonly replacements?: Replacements
  /** Its azurerm types whose id is not simply that of the one ARM resource that they own. */
  readonly ids?: IdRules
  /** What Azure does with the bodies of its ARM types. */
  readonly azure?: FactsByType
  /** Which spellings and orders in those bodies mean the same. All are model-labelled. */
  readonly equivalences?: EquivalencesByType
  /** Its ARM types whose names say nothing. */
  readonly nameless?: readonly NamelessType[]
  /** By azurerm type whose name Azure makes up, the argument that `properties.friendlyName` holds. */
  readonly friendlyNames?: Readonly<Record<string, string>>
}
