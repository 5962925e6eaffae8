import {isFold, type ResourceEntry} from '../../catalog/entry.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {groupBy} from '../../model/collections/multimap.js'
import {stumblesAfterMove, volatileArguments, withSteadyBody} from '../analysis/volatile.js'
import type {Run} from '../module/run.js'
import type {Obstacles} from '../stays.js'
import {type AzapiBlock, type BlockName, blockTypeFor} from './azapi-block.js'
import {type Candidate, providerAliasOf} from './candidate.js'
import {Conversion, type Surroundings} from './conversion.js'
import {Labels} from './labels.js'
import {ParentIds} from './parents.js'

/** One azurerm block and what takes its place. */
export interface Replacement {
  readonly conversion: Conversion
  /** Its own block first. None for a fold. */
  readonly blocks: readonly AzapiBlock[]
  readonly owners: readonly BlockName[]
  readonly isMoved: boolean
  /** Arguments that are ignored only because an unknown value would plan a replacement. */
  readonly shielded: readonly string[]
  /** It is moved, and an apply that edits what its body reads can then fail once. */
  readonly stumbles: boolean
}

/** Names and drafts the blocks for a module's current candidates. Their references are not yet rewritten. */
export class Drafter {
  readonly parents: ParentIds
  readonly #candidates: readonly Candidate[]
  readonly #labels: Labels
  readonly #names = new Map<ResourceDeclaration, BlockName>()
  readonly #usesFallback = new Set<ResourceDeclaration>()

  constructor(
    private readonly module: Module,
    private readonly run: Run,
  ) {
    const {selection, interfaces} = run
    this.#candidates = selection.candidatesIn(module)
    this.#labels = new Labels(module)
    this.parents = new ParentIds(selection.scopeOf(module), interfaces.of(module), this.#labels, (one) =>
      selection.entryFor(one),
    )
    for (const {entry, ...candidate} of this.#candidates) {
      if (isFold(entry)) continue
      const type = blockTypeFor(entry)
      const label = this.#labels.ofResource(type, {...candidate, entry})
      this.#names.set(candidate.resource, {mode: 'managed', type, label})
    }
  }

  replacements(obstacles: Obstacles): Replacement[] {
    const all = this.#candidates.flatMap(({resource}) => this.run.selection.attachmentsOf(resource))
    const attachments = groupBy(all, ({owner}) => owner)
    const surroundings = this.#surroundings()
    return this.#candidates.flatMap((candidate) => {
      const {resource} = candidate
      return obstacles.trying(resource, () => {
        const target = this.#names.get(resource)
        const conversion = new Conversion(candidate, target, attachments.get(resource) ?? [], surroundings)
        return target ? this.#withBlocks(conversion as Conversion<ResourceEntry>, target) : this.#folded(conversion)
      })
    })
  }

  #folded(conversion: Conversion): Replacement {
    const attachments = this.run.selection.attachmentsOf(conversion.candidate.resource)
    const owners = [...new Set(attachments.flatMap(({owner}) => this.#names.get(owner) ?? []))]
    return {conversion, blocks: [], owners, isMoved: false, shielded: [], stumbles: false}
  }

  #withBlocks(conversion: Conversion<ResourceEntry>, target: BlockName): Replacement {
    const {module, run} = this
    const {resource, entry} = conversion.candidate
    const [own, ...children] = conversion.blocks(target)
    const volatile = volatileArguments(conversion.candidate, module, run).filter(
      (name) => !own.ignoreChanges.includes(name),
    )
    const shielded = [...new Set([...volatile, ...(this.#usesFallback.has(resource) ? ['parent_id'] : [])])]
    const drafts = [{...own, ignoreChanges: [...own.ignoreChanges, ...shielded]}, ...children]
    const blocks = drafts.map((block) => withSteadyBody(block, resource, module, run))
    const {deployment} = run.context
    const stumbles = stumblesAfterMove(own, resource, module, run)
    // A module's callers may be out of sight, and only a move reaches their states.
    const prefersImport = stumbles && run.interfaces.of(module).isRoot && deployment.mayImport(resource, module)
    const isMoved = !entry.imported && !entry.builtIn && !prefersImport && !deployment.needsImport(resource, module)
    return {conversion, blocks, owners: [], isMoved, shielded, stumbles: stumbles && isMoved}
  }

  #surroundings(): Surroundings {
    const {parents, module} = this
    const {selection, context} = this.run
    const converting = new Set(this.#candidates.map(({resource}) => resource))
    return {
      scope: selection.scopeOf(module),
      labels: this.#labels,
      allowsSecrets: context.secrets ?? false,
      client: (resource) => parents.client(providerAliasOf(resource)),
      deployed: (resource) => context.deployment.valuesIn(resource, module),
      parents: (resource) => {
        const onFallback = (): unknown => this.#usesFallback.add(resource)
        const asker = {block: resource.block, alias: providerAliasOf(resource), onFallback}
        return {
          group: (name) => parents.group(name, asker),
          groupAround: (id) => parents.groupAround(id, (other) => converting.has(other), asker),
          named: (armType, name, parent) => parents.named(armType, name, parent, asker),
        }
      },
    }
  }
}
