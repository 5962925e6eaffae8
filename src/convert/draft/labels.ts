import {entryOf, shortType} from '../../catalog/entries.js'
import {isFold, type ResourceEntry} from '../../catalog/entry.js'
import {blockIdOf, type Declaration, type Module, type ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf} from '../../hcl/syntax.js'
import {groupBy} from '../../model/collections/multimap.js'
import {namesReadBy} from '../analysis/reads.js'
import {freshName} from '../term/build.js'
import type {Candidate} from './candidate.js'

/** The lookup that reads the resource itself, and so takes its label. */
const LIVE = 'live'

const GENERIC = new Set(['default', 'example', 'main', 'this'])

/** What AVM calls interfaces: they attach to a module's primary resource, and are never it. */
const INTERFACES = /_(management_lock|monitor_diagnostic_setting|private_endpoint|role_assignment)$/

/** The specification's labels for the standard interfaces that are maps. */
const PLURALS = new Set(['diagnostic_setting', 'private_endpoint', 'role_assignment'])

/** Names new blocks as AVM does: `this` for the primary resource, and its role for any other. */
export class Labels {
  private constructor(
    private readonly taken: Set<string>,
    private readonly primary: ResourceDeclaration | undefined,
    private readonly byType: ReadonlyMap<string, readonly ResourceDeclaration[]>,
    private readonly takesPlurals: boolean,
  ) {}

  static of(module: Module, takesPlurals = false): Labels {
    const resources = [...module.resources.values()]
    const moves = [...module.moved.flatMap(({from, to}) => [from, to]), ...module.removed.map(({from}) => from)]
    const moved = moves.flatMap((end) =>
      end.kind === 'resource' && end.resource.module.length === 0 ? [end.resource] : [],
    )
    const taken = new Set([...resources, ...moved].map(({mode, type, name}) => `${mode}.${type}.${name}`))
    return new Labels(
      taken,
      primaryOf(module),
      groupBy(resources, ({type}) => type),
      takesPlurals,
    )
  }

  /** Call this for every resource before any companion, so that companions give way. */
  ofResource(blockType: string, {resource, entry}: Candidate<ResourceEntry>): string {
    const role = entry.role ?? shortType(resource.type)
    const wanted = resource === this.primary ? ['this'] : []
    const label = withRole(resource.name, role, shortType(resource.type))
    const isPlural = this.takesPlurals && PLURALS.has(label) && attributeOf(resource.block, 'for_each') !== undefined
    return this.claim('managed', blockType, ...wanted, ...(isPlural ? [`${label}s`] : []), label)
  }

  /** Data sources of many azurerm types become one azapi type, so the label says which it was. */
  ofDataSource(blockType: string, {type, name}: ResourceDeclaration, role = shortType(type)): string {
    // A label that ends so marks a resource's lookup of itself.
    const own = name.replace(/(^|_)current(?=(_\d+)?$)/, '') || 'this'
    return this.claim('data', blockType, withRole(own, role, shortType(type)))
  }

  /** A child or a lookup goes by its role alone, unless the module has several such parents. */
  ofCompanion(
    mode: 'data' | 'managed',
    blockType: string,
    role: string,
    parent: ResourceDeclaration,
    parentLabel: string,
  ): string {
    const wanted = this.byType.get(parent.type)?.length === 1 || parentLabel === 'this' ? [role] : []
    return this.claim(mode, blockType, ...(role === LIVE ? [parentLabel] : wanted), `${parentLabel}_${role}`)
  }

  claim(mode: 'data' | 'managed', blockType: string, ...wanted: string[]): string {
    const isTaken = (label: string): boolean => this.taken.has(`${mode}.${blockType}.${label}`)
    const label = wanted.find((one) => !isTaken(one)) ?? freshName(wanted.at(-1) ?? 'this', isTaken)
    this.taken.add(`${mode}.${blockType}.${label}`)
    return label
  }
}

function withRole(name: string, role: string, type: string): string {
  const own = name.replace(/^this_/, '')
  const words = own.split(/[_-]/)
  const roleWords = role.split('_')
  const initials = (text: string): string => text.replaceAll(/([^_])[^_]*_?/g, '$1')
  if (GENERIC.has(own)) return role
  const namesRole = (word: string): boolean =>
    word.startsWith(roleWords.at(-1) ?? role) || (word.length > 1 && word === initials(type))
  return words.some(namesRole) || own === 'vnet' ? own : `${role}_${own}`
}

/** A child resource, such as a subnet, lies deeper than its parent. What has no block of its own comes last. */
function depthOf({type}: ResourceDeclaration): number {
  const entry = entryOf(type)
  if (!entry) return 2
  return isFold(entry) ? Number.MAX_SAFE_INTEGER : entry.type.split('/').length
}

/** The outputs by which the AVM specification has a module give out its primary resource. */
const PRIMARY_OUTPUTS = ['resource_id', 'resource']

const addressesIn = ({block}: Declaration): Set<string> => namesReadBy([block])

/** What those outputs name, or else the outermost block with a generic name that most others refer to. Peers have none. */
function primaryOf(module: Module): ResourceDeclaration | undefined {
  const managed = [...module.resources.values()].filter(
    ({mode, type}) => mode === 'managed' && /^az(api|urerm)_/.test(type),
  )
  for (const output of PRIMARY_OUTPUTS.flatMap((name) => module.outputs.get(name) ?? [])) {
    const addresses = addressesIn(output)
    const named = managed.filter((resource) => addresses.has(blockIdOf(resource)))
    const [first] = named
    // Two blocks of one type are one resource in two forms, as with and without create_before_destroy.
    if (first) {
      return named.every(({type}) => type === first.type)
        ? (named.find(({name}) => GENERIC.has(name)) ?? first)
        : undefined
    }
  }
  const resources = managed.filter(({type}) => type.startsWith('azurerm_'))
  const generic = resources.filter(({name}) => GENERIC.has(name))
  const eligible = managed.some(({type}) => !INTERFACES.test(type))
    ? generic.filter(({type}) => !INTERFACES.test(type))
    : generic
  const referrers = groupBy(
    [...resources, ...module.outputs.values()].flatMap((one) => [...addressesIn(one)]),
    (address) => address,
  )
  const shown = new Set([...module.outputs.values()].flatMap((output) => [...addressesIn(output)]))
  const isShown = (resource: ResourceDeclaration): number => Number(shown.has(blockIdOf(resource)))
  const weight = (resource: ResourceDeclaration): number => referrers.get(blockIdOf(resource))?.length ?? 0
  const rank = (a: ResourceDeclaration, b: ResourceDeclaration): number =>
    depthOf(a) - depthOf(b) || weight(b) - weight(a) || isShown(b) - isShown(a)
  const [first, second] = eligible.toSorted(rank)
  return first && second && rank(first, second) === 0 ? undefined : first
}
