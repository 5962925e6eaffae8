import {entryOf, shortType} from '../../catalog/entries.js'
import {isFold, type ResourceEntry} from '../../catalog/entry.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {expressionsIn, stepName, traversalsIn} from '../../hcl/walk.js'
import {groupBy} from '../../model/collections/multimap.js'
import {addressOf} from '../stays.js'
import {freshName} from '../term/build.js'
import type {Candidate} from './candidate.js'

/** The lookup that reads the resource itself, and so takes its label. */
const LIVE = 'live'

const GENERIC = new Set(['default', 'example', 'main', 'this'])

/** What AVM calls interfaces: they attach to a module's primary resource, and are never it. */
const INTERFACES = /_(management_lock|monitor_diagnostic_setting|private_endpoint|role_assignment)$/

/** Names new blocks as AVM does: `this` for the primary resource, and its role for any other. */
export class Labels {
  private constructor(
    private readonly taken: Set<string>,
    private readonly primary: ResourceDeclaration | undefined,
    private readonly byType: ReadonlyMap<string, readonly ResourceDeclaration[]>,
  ) {}

  static of(module: Module): Labels {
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
    )
  }

  /** Call this for every resource before any companion, so that companions give way. */
  ofResource(blockType: string, {resource, entry}: Candidate<ResourceEntry>): string {
    const role = entry.role ?? shortType(resource.type)
    const wanted = resource === this.primary ? ['this'] : []
    return this.claim('managed', blockType, ...wanted, withRole(resource.name, role, shortType(resource.type)))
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

/** Of the outermost blocks with a generic name, the one that most others refer to. */
function primaryOf(module: Module): ResourceDeclaration | undefined {
  const resources = [...module.resources.values()].filter(
    ({mode, type}) => mode === 'managed' && type.startsWith('azurerm_'),
  )
  const generic = resources.filter(({name}) => GENERIC.has(name))
  const mains = generic.filter(({type}) => !INTERFACES.test(type))
  const referrers = new Map<string, number>()
  for (const {block} of [...resources, ...module.outputs.values()]) {
    const named = expressionsIn(block)
      .flatMap(traversalsIn)
      .map(({root, steps}) => `${root}.${stepName(steps[0])}`)
    for (const address of new Set(named)) referrers.set(address, (referrers.get(address) ?? 0) + 1)
  }
  const weight = (resource: ResourceDeclaration): number => referrers.get(addressOf(resource)) ?? 0
  const hasOwnPrimary = [...module.resources.values()].some(
    ({mode, type}) => mode === 'managed' && type === 'azapi_resource',
  )
  const eligible =
    mains.length > 0 || hasOwnPrimary || resources.some(({type}) => !INTERFACES.test(type)) ? mains : generic
  return eligible.toSorted((a, b) => depthOf(a) - depthOf(b) || weight(b) - weight(a))[0]
}
