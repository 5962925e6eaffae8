import {entryOf, shortType} from '../catalog/entries.js'
import {type Entry, isFold} from '../catalog/entry.js'
import {idRuleOf, sharedListOf} from '../catalog/ids/index.js'
import {blockIdOf, type Module, type ResourceDeclaration} from '../config/module-tree.js'
import {attributeOf, type Block, type HclFile} from '../hcl/syntax.js'
import {append} from '../model/collections/multimap.js'
import {hasUnseenCallers} from './analysis/deferral.js'
import type {Estate} from './analysis/estate.js'
import {Crossings, type ModuleChange} from './crossing/crossings.js'
import {type Attachment, attachmentsOf} from './draft/attachments.js'
import {type Candidate, candidateOf, isAzurerm} from './draft/candidate.js'
import {Inlining} from './inlining.js'
import {blockName} from './mapping/arguments.js'
import {refactoringObstacles} from './module/refactorings.js'
import {providerObstacle} from './module/requirements.js'
import {DOWNLOADED, NOT_SELECTED, obstacleOfFile, obstacleOfType, readOnlyReaders} from './obstacles.js'
import {isSelected} from './patterns.js'
import type {ConvertContext} from './settings.js'
import {isStay, type Objection, type StayReason} from './stays.js'
import {ModuleScope} from './term/module-scope.js'

/** Which azurerm blocks are still to be converted, and why each other one stays. */
export class Selection {
  readonly stays = new Map<ResourceDeclaration, StayReason>()
  readonly #candidates = new Map<ResourceDeclaration, Candidate>()
  readonly #attachments = new Map<ResourceDeclaration, readonly Attachment[]>()
  /** An owner and its associations go together, either way. */
  readonly #partners = new Map<ResourceDeclaration, ResourceDeclaration[]>()
  readonly #scopes = new Map<Module, ModuleScope>()
  /** For each association whose owners are in other modules. */
  readonly #changes = new Map<ResourceDeclaration, readonly ModuleChange[]>()
  readonly #crossings: Crossings

  private constructor(
    private readonly estate: Estate,
    private readonly context: ConvertContext,
  ) {
    const mayChange = (module: Module): boolean =>
      !context.keepInputs && !module.downloaded && !hasUnseenCallers(module, estate)
    this.#crossings = new Crossings(estate, (module) => this.scopeOf(module), mayChange)
  }

  static of(estate: Estate, context: ConvertContext): Selection {
    const selection = new Selection(estate, context)
    const obstacles = refactoringObstacles(estate)
    const inlining = new Inlining(estate, (module) => selection.scopeOf(module))
    for (const module of estate.modules) {
      const ofModule = module.downloaded ? DOWNLOADED : providerObstacle(module, estate)
      const readOnly = readOnlyReaders(module)
      for (const resource of [...module.resources.values()].filter(isAzurerm)) {
        const known = context.dialect ? context.dialect.candidateOf(resource, module) : candidateOf(resource)
        const found = (known && inlining.formOf(known)) ?? context.improvise?.(resource, module)
        const [candidate, refusal] = isStay(found) ? [undefined, found] : [found, undefined]
        const obstacle =
          refusal ??
          selection.#obstacleTo(resource, module, candidate, readOnly) ??
          obstacles.get(resource) ??
          inlining.obstacles.get(resource)
        const reason = module.downloaded ? ofModule : (obstacle ?? ofModule)
        if (reason) selection.stays.set(resource, reason)
        else if (candidate) selection.#candidates.set(resource, candidate)
        selection.#link(resource, module, candidate)
      }
    }
    for (const [resource, reason] of [...selection.stays]) selection.#exclude(resource, reason)
    return selection
  }

  scopeOf(module: Module): ModuleScope {
    const scope = this.#scopes.get(module) ?? new ModuleScope(module)
    this.#scopes.set(module, scope)
    return scope
  }

  candidatesIn(module: Module): Candidate[] {
    return [...module.resources.values()].flatMap((resource) => this.#candidates.get(resource) ?? [])
  }

  /** The entry that a block is converted by, which may be its own. Else that of its type. */
  entryFor(resource: ResourceDeclaration): Entry | undefined {
    return this.#candidates.get(resource)?.entry ?? entryOf(resource.type)
  }

  converts(resource: ResourceDeclaration): boolean {
    return this.#candidates.has(resource)
  }

  attachmentsOf(fold: ResourceDeclaration): readonly Attachment[] {
    return this.#attachments.get(fold) ?? []
  }

  changesFor(fold: ResourceDeclaration): readonly ModuleChange[] {
    return this.#changes.get(fold) ?? []
  }

  /** What the associations that still convert ask of a module, so as to reach owners in other modules than their own. */
  changesIn(module: Module): ModuleChange[] {
    const changes = [...this.#changes].flatMap(([fold, own]) => (this.converts(fold) ? own : []))
    return changes.filter((change) => change.module === module)
  }

  /** Those of the module's own associations, and of any others. Associations that share an input have one. */
  attachmentsIn(module: Module): Attachment[] {
    const own = this.candidatesIn(module).flatMap(({resource}) =>
      this.#changes.has(resource) ? [] : this.attachmentsOf(resource),
    )
    const crossed = this.changesIn(module).flatMap((change) =>
      change.kind === 'attachment' ? [[change.through ?? change, change.attachment] as const] : [],
    )
    return [...own, ...new Map(crossed).values()]
  }

  /** Where an owner would be on a cycle, its associations in other modules stay, and not all else that is on it. */
  blamingCrossings(objections: readonly Objection[]): readonly Objection[] {
    const cyclic = new Set(objections.flatMap(({code, resource}) => (code === 'cycle' ? resource : [])))
    const reason = 'Its owner is in another module, and would depend on itself if it took these values from here.'
    const folds = [...this.#changes.keys()].filter(
      (fold) => this.converts(fold) && this.attachmentsOf(fold).some(({owner}) => cyclic.has(owner)),
    )
    return folds.length > 0 ? folds.map((resource) => ({code: 'cycle', reason, resource})) : objections
  }

  /** Takes the blocks out. One with an objection of its own gives that as its reason, and not its partner's. */
  sustain(objections: readonly Objection[]): void {
    if (!objections.some(({resource}) => this.converts(resource))) {
      throw new Error('An objection names no block that is being converted.', {cause: objections[0]})
    }
    for (const {resource, ...reason} of objections) if (!this.stays.has(resource)) this.stays.set(resource, reason)
    for (const {resource, ...reason} of objections) this.#exclude(resource, reason)
  }

  #exclude(resource: ResourceDeclaration, reason: StayReason): void {
    if (!this.stays.has(resource)) this.stays.set(resource, reason)
    this.#candidates.delete(resource)
    for (const partner of this.#partners.get(resource) ?? []) {
      const entry = this.#candidates.get(partner)?.entry
      if (!entry) continue
      const why = isFold(entry)
        ? `It is a property of ${blockIdOf(resource)}, which stays.`
        : `${blockIdOf(resource)} stays and writes a property of it, which a write by azapi would drop.`
      this.#exclude(partner, {code: 'association', reason: why, ...(reason.prices && {prices: reason.prices})})
    }
  }

  #obstacleTo(
    resource: ResourceDeclaration,
    module: Module,
    candidate: Candidate | undefined,
    readOnly: ReadonlyMap<string, HclFile>,
  ): StayReason | undefined {
    const followsOwner = candidate !== undefined && isFold(candidate.entry)
    if (!isSelected(resource, this.estate.nodesOf(module), this.context, followsOwner)) return NOT_SELECTED
    return (
      obstacleOfType(resource.type, candidate) ??
      obstacleOfFile(resource, readOnly) ??
      this.context.deployment.obstacleTo(resource, module) ??
      this.context.dialect?.obstacleTo(resource, module)
    )
  }

  /** Ties an association to every block that it may be attached to, in any module. */
  #link(resource: ResourceDeclaration, module: Module, candidate: Candidate | undefined): void {
    const entry = candidate?.entry
    if (entry ? !isFold(entry) : idRuleOf(resource.type)?.kind !== 'fold') return
    const owners = this.context.deployment.ownersOf(resource, module)
    if (candidate && entry && isFold(entry)) {
      const attachments = attachmentsOf({...candidate, entry}, this.scopeOf(module))
      const changes = isStay(attachments) ? this.#crossings.of({...candidate, entry}, module) : undefined
      if (changes) {
        this.#changes.set(resource, changes)
        this.#attachments.set(
          resource,
          changes.flatMap((one) => (one.kind === 'attachment' ? one.attachment : [])),
        )
      } else if (!isStay(attachments)) {
        this.#attachments.set(resource, attachments)
      } else if (!this.stays.has(resource)) {
        this.stays.set(resource, attachments)
      }
    }
    const found =
      this.#attachments.get(resource)?.map(({owner}) => owner) ?? this.#possibleOwners(resource, module, candidate)
    const shared = sharedListOf(resource.type)
    for (const owner of new Set([...owners, ...found])) {
      if (shared && !sets(owner.block, shared.inlineAs)) continue
      append(this.#partners, resource, owner)
      append(this.#partners, owner, resource)
    }
  }

  #possibleOwners(
    resource: ResourceDeclaration,
    module: Module,
    candidate: Candidate | undefined,
  ): ResourceDeclaration[] {
    const entry = candidate && isFold(candidate.entry) ? candidate.entry : undefined
    const names = entry ? [entry.owner] : resource.block.attributes.map(({name}) => name)
    const origins = names.flatMap((name) => this.estate.originsOfArgument(module, resource, name))
    const mayOwn = ({type}: ResourceDeclaration): boolean =>
      entry ? entry.foldsInto.includes(shortType(type)) : seemsToOwn(type, resource.type)
    return origins.map((origin) => origin.resource).filter((one) => isAzurerm(one) && mayOwn(one))
  }
}

const sets = (block: Block, name: string): boolean =>
  attributeOf(block, name) !== undefined || block.blocks.some((nested) => blockName(nested) === name)

/** azurerm names a property after its owner, as in `storage_account_network_rules` and `web_app_active_slot`. */
function seemsToOwn(owner: string, property: string): boolean {
  const stem = shortType(owner).replace(/^(linux|windows)_/, '')
  return owner !== property && shortType(property).startsWith(`${stem}_`)
}
