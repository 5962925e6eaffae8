import type {Mapping} from './mapping-text.js'

/**
 * A dotted path in a body. `*` stands for each element of a list, and `@identity` leads into the `identity` block.
 * `@child.ROLE` is whether the built-in child of that role has an instance.
 */
export type BodyPath = string

/** A forced replacement that depends on what a value changes from, or to. */
export interface ReplacementRule {
  /** The path of `value`. A body that lacks it gets no guard for this rule. */
  readonly of: BodyPath
  /** The paths of any further names. One that the body lacks reads as null. */
  readonly with?: Readonly<Record<string, BodyPath>>
  /** An expression over those names. */
  readonly is: Mapping
  /** The expression is a condition, and only its turning false replaces. Otherwise any change of its result does. */
  readonly isOneWay?: true
  /** The expression is taken once for each element of this list, as `step`. */
  readonly steps?: Mapping
  /** While `value` is null azurerm leaves the live one alone, so the expression is not asked. */
  readonly skipsNull?: true
  /** The expression may give null. No change to or from that replaces. */
  readonly mayAbstain?: true
  /** The expression gives a map, and nothing replaces in a plan that changes its keys. */
  readonly isKeyed?: true
  /** JMESPath, for what the expression would give of the resource as Azure has it. Only a change to another replaces. */
  readonly unlessLive?: string
}

/** When azurerm replaces a resource, other than for its name, parent or location. From azurerm's source. */
export interface ReplacementRules {
  /** Body paths whose change replaces it. */
  readonly replacedBy?: readonly BodyPath[]
  /**
   * The same for what Azure fills in: a change to null leaves the value alone, and one from null may only state it.
   * That is told from a real change only where the body maps the key with `live`.
   */
  readonly replacedOnceSet?: readonly BodyPath[]
  /** Those of `replacedOnceSet` that may get their first value in place. */
  readonly firstSetInPlace?: readonly BodyPath[]
  /** By argument, the paths in the secret body whose change replaces it. */
  readonly replacedBySecret?: Readonly<Record<string, BodyPath>>
  /** By a name for the guard's key. */
  readonly replacedWhen?: Readonly<Record<string, ReplacementRule>>
}

/** By azurerm type, less the `azurerm_`. */
export type Replacements = Readonly<Record<string, ReplacementRules>>

export const isOfChild = (path: BodyPath): boolean => path.startsWith('@child.')

export const inProperties = (...paths: string[]): BodyPath[] => paths.map((path) => `properties.${path}`)

/** Azure cannot undo the condition once it holds. */
export const oneWay = (of: BodyPath, is: Mapping = 'value != null'): ReplacementRule => ({of, is, isOneWay: true})

/** Azure fills it in, and a replacement must not take it over. So it is compared with Azure's, which no body sends. */
export const filledIn = (of: BodyPath): ReplacementRule => ({of, is: 'value', unlessLive: of})

/** A value can be raised past each of the steps, but not lowered again. */
export function onlyRaised(of: BodyPath, steps: Mapping): ReplacementRule {
  return {...oneWay(of, 'tonumber(value) >= step'), steps, skipsNull: true}
}

/** The same for names, from the lowest. Any other name counts as below them all. */
export function onlyUpgraded(of: BodyPath, [, ...higher]: readonly string[]): ReplacementRule {
  const names = JSON.stringify(higher).replaceAll(',', ', ')
  const is = `try(index(${names}, value), -1) >= step`
  return {...oneWay(of, is), steps: `range(${higher.length})`}
}

/** It can be given a value in place. Changing that, or taking it away, replaces. */
export function setOnlyOnce(name: string, of: BodyPath): Record<string, ReplacementRule> {
  return {
    [name]: {of, is: 'value == "" ? null : value', mayAbstain: true},
    [`${name}_set`]: oneWay(of, 'value != null && value != ""'),
  }
}

/** The body paths that a replacement must not take over from the resource that it replaces. */
export const fixedPathsOf = ({replacedBy = [], replacedOnceSet = []}: ReplacementRules): BodyPath[] => [
  ...replacedBy,
  ...replacedOnceSet,
]

/** Every body path that the rules read. */
export function watchedPathsOf(rules: ReplacementRules): BodyPath[] {
  const conditional = Object.values(rules.replacedWhen ?? {}).map(({of}) => of)
  return [...new Set([...fixedPathsOf(rules), ...Object.values(rules.replacedBySecret ?? {}), ...conditional])]
}
