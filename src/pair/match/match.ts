import {formatModuleAddress, type InstanceKey, type ResourceAddress} from '../../model/address.js'
import {groupBy} from '../../model/collections/multimap.js'

/** What is known of one side of a pair, in lower case. What is not known is undefined, and contradicts nothing. */
export interface Traits {
  readonly address: ResourceAddress
  /** The ARM type, or the Terraform type for a move within azurerm. */
  readonly type: string
  readonly id?: string
  /** The id less its subscription, which code often leaves to the provider. */
  readonly localId?: string
  readonly name?: string
  readonly parent?: string
  /** How an unknown parent id ends. */
  readonly parentSuffix?: string
  /** Further things that must agree, such as the `subject` of a resource whose name says nothing. */
  readonly facts?: Readonly<Record<string, string | undefined>>
  /** On a source, the address that an earlier run gave it. On a target, its own address. */
  readonly destination?: string
  /** How many module levels of a source's address still exist. Position alone never pairs it outside those. */
  readonly anchor?: number
}

/** What a pair rests on, from strongest to weakest. */
export type MatchGround = 'id' | 'identity' | 'earlier-run' | 'name' | 'position'

export interface Party {
  readonly traits: Traits
}

export interface Match<Source, Target> {
  readonly source: Source
  readonly target: Target
  readonly evidence: MatchGround
}

/** Reads one trait, as seen from the module instance `depth` levels down. */
type Clue = (traits: Traits, depth: number) => string | undefined

const id: Clue = (traits) => traits.id
const localId: Clue = (traits) => traits.localId
const destination: Clue = (traits) => traits.destination
const name: Clue = (traits) => traits.name
const parent: Clue = (traits) => traits.parent
const subject: Clue = (traits) => traits.facts?.subject
const keys: Clue = ({address}, depth) => JSON.stringify(keysBelow(address, depth))
const anchored: Clue = ({anchor = 0}, depth) => (depth >= anchor ? '' : undefined)

export const ancestry: Clue = ({address: {module}}, depth) =>
  depth <= module.length ? formatModuleAddress(depth === module.length ? module : module.slice(0, depth)) : undefined

/** The keys that tell an instance from its siblings, wherever in its address they sit. */
export function keysBelow(address: ResourceAddress, depth: number): InstanceKey[] {
  return [...address.module.slice(depth), address].map(({key}) => key).filter((key) => key !== undefined)
}

/** In order. One that reads `ancestry` runs within the deepest module instances first, then further out. */
const PASSES: readonly (readonly [MatchGround, ...Clue[]])[] = [
  ['id', id],
  ['id', localId],
  ['identity', parent, subject],
  ['earlier-run', destination],
  ['name', ancestry, name, keys],
  ['name', ancestry, name],
  ['position', ancestry, parent, keys],
  ['position', ancestry, anchored, keys],
  ['position', ancestry, parent],
  ['position', ancestry, anchored],
]

/** A larger group is left to a narrower pass, which keeps the whole linear. */
const MOST_COMPARISONS = 2500

/** Pairs sources with targets one to one. Whatever has two equally good partners stays unpaired. */
export function match<Source extends Party, Target extends Party>(
  allSources: readonly Source[],
  allTargets: readonly Target[],
): Match<Source, Target>[] {
  const sources = new Set(allSources)
  const targets = new Set(allTargets)
  const matches: Match<Source, Target>[] = []
  const deepest = allSources.reduce((most, {traits}) => Math.max(most, traits.address.module.length), 0)

  for (const [evidence, ...clues] of PASSES) {
    for (let depth = clues.includes(ancestry) ? deepest : 0; depth >= 0 && sources.size > 0; depth--) {
      const keyOf = ({traits}: Party): string | undefined => keyBy(clues, traits, depth)
      const ofTypes = groupBy(targets, ({traits}) => traits.type)
      const offers = new Map([...ofTypes].map(([type, ofType]) => [type, groupBy(ofType, keyOf)]))
      const groups = groupBy(sources, (source) => {
        const ofType = offers.get(source.traits.type)
        const key = ofType?.size ? keyOf(source) : undefined
        return key === undefined ? undefined : ofType?.get(key)
      })
      groups.forEach((group, offered) => {
        for (const {source, target} of mutualChoices(group, offered)) {
          matches.push({source, target, evidence})
          sources.delete(source)
          targets.delete(target)
        }
      })
    }
  }
  return matches
}

/** Undefined unless each of the clues is known. */
function keyBy(clues: readonly Clue[], traits: Traits, depth: number): string | undefined {
  let key: string | undefined
  for (const clue of clues) {
    const part = clue(traits, depth)
    if (part === undefined) return undefined
    key = key === undefined ? part : `${key}\n${part}`
  }
  return key
}

function mutualChoices<Source extends Party, Target extends Party>(
  sources: readonly Source[],
  targets: readonly Target[],
): {source: Source; target: Target}[] {
  if (sources.length * targets.length > MOST_COMPARISONS) return []
  const choices = []
  for (const source of sources) {
    const agreeing = targets.filter(({traits}) => agree(source.traits, traits))
    const target = agreeing.length === 1 ? agreeing[0] : undefined
    if (target && !sources.some((rival) => rival !== source && agree(rival.traits, target.traits))) {
      choices.push({source, target})
    }
  }
  return choices
}

const differ = (a: string | undefined, b: string | undefined): boolean => a !== undefined && b !== undefined && a !== b

export function parentsDiffer(source: Pick<Traits, 'parent'>, target: Traits): boolean {
  return differ(source.parent, target.parent) || source.parent?.endsWith(target.parentSuffix ?? '') === false
}

/** Whether nothing known says that they are two resources. */
export function agree(source: Traits, target: Traits): boolean {
  if (source.id !== undefined && source.id === target.id) return true
  if (source.type !== target.type || differ(source.name, target.name) || parentsDiffer(source, target)) return false
  return !target.facts || !Object.entries(target.facts).some(([fact, value]) => differ(source.facts?.[fact], value))
}
