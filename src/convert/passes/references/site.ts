import type {Dependents} from '../../analysis/dependencies.js'
import type {Instance} from './instances.js'

/** Where an expression stands. */
export interface Site {
  /** Names that stand for a converted instance: a loop's value, `each.value`, `self`. */
  readonly aliases?: ReadonlyMap<string, Instance>
  /** A missing instance must still fail here, since `try` or `can` acts on that. */
  readonly inTry?: boolean
  /** The value only becomes a resource's location. */
  readonly isLocation?: boolean
  /** Nothing in this plan reads the value. */
  readonly isRootOutput?: boolean
  /** Set inside a block that has taken in associations. */
  readonly dependents?: Dependents
}

/** The site within a loop that binds these names. */
export function without(site: Site, names: readonly string[]): Site {
  const shadows = names.some((name) => site.aliases?.has(name))
  return shadows
    ? {...site, aliases: new Map([...(site.aliases ?? [])].filter(([name]) => !names.includes(name)))}
    : site
}
