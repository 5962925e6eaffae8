import {entryOf, foldTypesOf} from '../catalog/entries.js'
import {isFold} from '../catalog/entry.js'
import {blockIdOf, type Module, type ResourceDeclaration} from '../config/module-tree.js'
import {attributeOf} from '../hcl/syntax.js'
import {splitVersionedType} from '../model/arm-id.js'
import {childBlocksOf, type PlacedResource, resourcesIn} from './analysis/arm-types.js'
import type {Estate} from './analysis/estate.js'
import {attachmentsOf} from './draft/attachments.js'
import {type Candidate, candidateOf} from './draft/candidate.js'
import {isStay, type StayReason} from './stays.js'
import type {ModuleScope} from './term/module-scope.js'

// A balancer's rules fold into its body, and name its pools. Azure refuses a rule whose pool does not exist, and a pool
// whose balancer does not, so the one write that holds the rules must hold the pools too.

/** The children that become items of their parent's body, and the parents that stay because a child cannot. */
export class Inlining {
  readonly obstacles = new Map<ResourceDeclaration, StayReason>()
  readonly #inlined = new Set<ResourceDeclaration>()

  constructor(
    private readonly estate: Estate,
    private readonly scopeOf: (module: Module) => ModuleScope,
  ) {
    for (const module of estate.modules) {
      const named = [...module.resources.values()].flatMap((resource) => this.#namedBy(resource, module))
      for (const [parent, childType] of new Map(named)) this.#decide(parent, childType)
    }
  }

  formOf(candidate: Candidate): Candidate {
    const {entry, resource} = candidate
    return !isFold(entry) && entry.inline && this.#inlined.has(resource)
      ? {...candidate, entry: entry.inline}
      : candidate
  }

  /** The parents whose children this fold names, each with the ARM type of those children. */
  #namedBy(resource: ResourceDeclaration, module: Module): [ResourceDeclaration, string][] {
    const entry = resource.mode === 'managed' ? entryOf(resource.type) : undefined
    const names = entry && isFold(entry) ? entry.names : undefined
    const child = names && attributeOf(resource.block, names.argument) && entryOf(`azurerm_${names.type}`)
    if (!child || isFold(child)) return []
    return this.#ownersOf({resource, module}).map((owner) => [owner, splitVersionedType(child.type).type])
  }

  #decide(parent: ResourceDeclaration, childType: string): void {
    const children = childBlocksOf(parent, childType, this.estate)
    const apart = children.find((child) => !this.#mayInline(child))
    if (!apart) return children.forEach(({resource}) => this.#inlined.add(resource))
    this.obstacles.set(parent, {
      code: 'association',
      reason:
        `Its body would name ${this.estate.addressIn(apart.module, blockIdOf(apart.resource))} before that exists. ` +
        'Only a pool of the same module, with no addresses and no network, can be written with its balancer.',
    })
  }

  #mayInline(child: PlacedResource): boolean {
    const {resource} = child
    const entry = entryOf(resource.type)
    const inline = entry && !isFold(entry) ? entry.inline : undefined
    if (!inline || Object.keys(inline.unsupported ?? {}).some((name) => attributeOf(resource.block, name))) return false
    return this.#ownersOf(child).length > 0 && !this.#hasFolds(resource)
  }

  /** As a fold. None unless all are blocks of its own module. */
  #ownersOf({resource, module}: PlacedResource): ResourceDeclaration[] {
    const candidate = candidateOf(resource)
    const entry = candidate && (isFold(candidate.entry) ? candidate.entry : candidate.entry.inline)
    const attachments = entry && attachmentsOf({...candidate, entry}, this.scopeOf(module))
    return !attachments || isStay(attachments) ? [] : attachments.map(({owner}) => owner)
  }

  #hasFolds(child: ResourceDeclaration): boolean {
    const types = foldTypesOf(child.type)
    return resourcesIn(this.estate).some(({resource, module}) => {
      const entry = types.includes(resource.type) ? entryOf(resource.type) : undefined
      const origins = entry && isFold(entry) ? this.estate.originsOfArgument(module, resource, entry.owner) : []
      return origins.some((origin) => origin.resource === child)
    })
  }
}
