import {basename} from 'node:path'

import {isFold, type ResourceEntry} from '../../catalog/entry.js'
import {ModuleEdit} from '../../config/module-edit.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import type {Expression} from '../../hcl/syntax.js'
import type {ResourceAddress} from '../../model/address.js'
import {groupBy} from '../../model/multimap.js'
import type {Estate} from '../analysis/estate.js'
import {BlockReferences, type Successors} from '../references/block-references.js'
import {References} from '../references/references.js'
import {argumentOf, type AzapiBlock, type BlockName, blockTypeFor} from '../resource/azapi-block.js'
import {type Candidate, providerAliasOf} from '../resource/candidate.js'
import {Conversion, type Surroundings} from '../resource/conversion.js'
import {Labels} from '../resource/labels.js'
import type {Selection} from '../selection.js'
import type {ConvertContext} from '../settings.js'
import {concerning, Stays} from '../stays.js'
import {BlockWriter, strayComments, type WriterContext} from './block-writer.js'
import {BodyRewriter} from './body-rewriter.js'
import {type InputChanges, type Interfaces} from './inputs.js'
import {passInputs} from './calls.js'
import {ParentIds} from './parents.js'
import {volatileArguments, withSteadyBody} from './volatile.js'

/** What every module's conversion shares. */
export interface Run {
  readonly estate: Estate
  readonly selection: Selection
  readonly interfaces: Interfaces
  readonly context: ConvertContext
  /** Of the modules that are done, which include all that the current one calls. */
  readonly inputChanges: Map<Module, InputChanges>
}

/** One azurerm block and what takes its place. */
export interface Replacement {
  readonly conversion: Conversion
  /** Its own block first. None for a fold. */
  readonly blocks: readonly AzapiBlock[]
  readonly owners: readonly BlockName[]
  readonly isMoved: boolean
  /** Arguments that are ignored only because an unknown value would plan a replacement. */
  readonly shielded: readonly string[]
}

/** One try at a module's current candidates. If it meets any obstacle, its edits are void. */
export class Attempt {
  readonly obstacles: Stays[] = []
  readonly edit: ModuleEdit
  readonly replacements: readonly Replacement[]
  readonly references: References
  readonly #labels: Labels
  readonly #parents: ParentIds
  readonly #writing: WriterContext
  readonly #usesFallback = new Set<ResourceDeclaration>()

  constructor(
    private readonly module: Module,
    private readonly run: Run,
  ) {
    const scope = run.selection.scopeOf(module)
    this.edit = new ModuleEdit(module)
    this.#labels = new Labels(module)
    this.#parents = new ParentIds(scope, run.interfaces.of(module), this.#labels, (one) => run.selection.entryFor(one))
    this.replacements = this.#draft(run.selection.candidatesIn(module))

    const byResource = <Item>(itemOf: (one: Replacement) => Item): Map<ResourceDeclaration, Item> =>
      new Map(this.replacements.map((one) => [one.conversion.candidate.resource, itemOf(one)]))
    const bodies = new Map(
      this.replacements.map(({conversion, blocks}) => [conversion, blocks[0] && argumentOf(blocks[0], 'body')]),
    )
    const conversions = byResource(({conversion}) => conversion)
    this.references = new References({
      scope,
      flow: run.estate.flow,
      allowsSecrets: run.context.secrets ?? false,
      conversions,
      bodies,
    })
    const successors = byResource(({blocks: [own, ...children], owners}): Successors => ({
      own,
      others: [...children, ...owners],
    }))
    const blockReferences = new BlockReferences(module, successors)
    this.#writing = {
      scope,
      references: this.references,
      blockReferences,
      bodies: new BodyRewriter(this.references, blockReferences),
    }
    if (this.obstacles.length > 0) return

    this.#rewriteOtherBlocks(conversions)
    this.#writeReplacements()
  }

  /** Runs work, and notes the obstacle that stops it. */
  #trying<Result>(resource: ResourceDeclaration | undefined, work: () => Result): Result[] {
    try {
      return [resource ? concerning(resource, work) : work()]
    } catch (error) {
      if (!(error instanceof Stays)) throw error
      this.obstacles.push(error)
      return []
    }
  }

  #draft(candidates: readonly Candidate[]): Replacement[] {
    const {selection, context} = this.run
    const names = new Map<ResourceDeclaration, BlockName>()
    for (const {entry, ...candidate} of candidates) {
      if (isFold(entry)) continue
      const type = blockTypeFor(entry)
      names.set(candidate.resource, {
        mode: 'managed',
        type,
        label: this.#labels.ofResource(type, {...candidate, entry}),
      })
    }
    const attachments = groupBy(
      candidates.flatMap(({resource}) => selection.attachmentsOf(resource)),
      ({owner}) => owner,
    )
    const surroundings = this.#surroundings()

    return candidates.flatMap((candidate) => {
      const {resource, entry} = candidate
      return this.#trying(resource, (): Replacement => {
        const target = names.get(resource)
        const conversion = new Conversion(candidate, target, attachments.get(resource) ?? [], surroundings)
        const owners = [...new Set(selection.attachmentsOf(resource).flatMap(({owner}) => names.get(owner) ?? []))]
        if (!target || isFold(entry)) return {conversion, blocks: [], owners, isMoved: false, shielded: []}

        const [own, ...children] = (conversion as Conversion<ResourceEntry>).blocks(target)
        const volatile = volatileArguments({...candidate, entry}, this.module, this.run).filter(
          (name) => !own.ignoreChanges.includes(name),
        )
        const shielded = [...new Set([...volatile, ...(this.#usesFallback.has(resource) ? ['parent_id'] : [])])]
        const isMoved = !entry.imported && !entry.builtIn && !context.deployment.needsImport(resource, this.module)
        return {
          conversion,
          blocks: [{...own, ignoreChanges: [...own.ignoreChanges, ...shielded]}, ...children].map((block) =>
            withSteadyBody(block, resource, this.module, this.run),
          ),
          owners,
          isMoved,
          shielded,
        }
      })
    })
  }

  #surroundings(): Surroundings {
    const {selection, context} = this.run
    const converting = new Set(selection.candidatesIn(this.module).map(({resource}) => resource))
    return {
      scope: selection.scopeOf(this.module),
      labels: this.#labels,
      allowsSecrets: context.secrets ?? false,
      client: (resource) => this.#parents.client(providerAliasOf(resource)),
      deployed: (resource) => context.deployment.valuesIn(resource, this.module),
      parents: (resource) => {
        const asker = {
          block: resource.block,
          alias: providerAliasOf(resource),
          onFallback: () => this.#usesFallback.add(resource),
        }
        return {
          group: (name) => this.#parents.group(name, asker),
          groupAround: (id) => this.#parents.groupAround(id, (other) => converting.has(other), asker),
          named: (armType, name, parent) => this.#parents.named(armType, name, parent, asker),
        }
      },
    }
  }

  #rewriteOtherBlocks(conversions: ReadonlyMap<ResourceDeclaration, Conversion>): void {
    const {module, run, edit} = this
    const replaced = new Set([...conversions.keys()].map(({block}) => block))
    // Its validation reads the group's name, which is no reason to keep that input.
    const groupName = module.variables.get(run.interfaces.of(module).groupName ?? '')?.block
    for (const file of module.files) {
      for (const block of file.blocks) {
        if (replaced.has(block) || block === groupName || ['moved', 'removed', 'terraform'].includes(block.type))
          continue
        this.#trying(undefined, () => {
          const site = this.#writing.bodies.siteIn(block)
          const call = block.type === 'module' ? module.calls.get(block.labels[0] ?? '') : undefined
          const callee = call && run.estate.calleeOf(module, call.name)
          const changes = callee && run.inputChanges.get(callee)
          const rewrite = (value: Expression): Expression => this.references.rewrite(value, site)
          const dropped = changes && passInputs(call, callee, changes, {edit, parents: this.#parents, rewrite})
          const except = block.type === 'import' ? block.attributes.find(({name}) => name === 'to') : dropped
          const isLocation = (name: string): boolean => run.estate.isLocation(module, block, name)
          this.#writing.bodies.rewrite(edit.edit({file, block}), block, {site, except, isLocation})
        })
      }
    }
  }

  #writeReplacements(): void {
    const texts = new Map<Replacement, string[]>()
    for (const replacement of this.replacements) {
      const {
        conversion,
        blocks: [own, ...children],
      } = replacement
      const {resource} = conversion.candidate
      const writer = new BlockWriter(conversion, this.#writing)
      const dependents =
        conversion.attachments.length > 0 ? this.run.estate.dependencies.dependentsOf(this.module, resource) : undefined
      const written = own
        ? this.#trying(resource, () => [
            writer.main(own, {dependents}),
            ...children.map((child) => writer.companion(child)),
          ])
        : []
      texts.set(replacement, written.flat())
    }
    this.#addLookups(texts)

    const byName = new Map(
      this.replacements.flatMap((one) => (one.blocks[0] ? [[one.conversion.target, one] as const] : [])),
    )
    for (const [replacement, blocks] of texts) {
      const {resource} = replacement.conversion.candidate
      const around = [blocks, ...replacement.owners.map((owner) => texts.get(byName.get(owner) ?? replacement) ?? [])]
        .flat()
        .join('\n')
      const comments = strayComments(
        resource.file.text.slice(resource.block.span.start, resource.block.span.end),
        around,
      )
      const statement = this.#statement(replacement)
      this.edit.replace(resource, [...comments, (blocks.length > 0 ? blocks : [statement]).join('\n\n')].join('\n'))
      if (blocks.length > 0) this.edit.addTo(this.#fileForMoves(resource), statement)
    }
  }

  /** Only the data blocks that something reads. Writing one may read another. */
  #addLookups(texts: ReadonlyMap<Replacement, string[]>): void {
    const {used} = this.references
    const written = new Set<string>()
    for (let count = -1; count < written.size;) {
      count = written.size
      for (const [{conversion}, blocks] of texts) {
        for (const [address, lookup] of conversion.lookups) {
          if (written.has(address) || !used.has(`data.${address}`)) continue
          written.add(address)
          blocks.push(
            ...this.#trying(conversion.candidate.resource, () =>
              new BlockWriter(conversion, this.#writing).companion(lookup),
            ),
          )
        }
      }
    }
    const home =
      this.replacements[0]?.conversion.candidate.resource ??
      [...this.module.calls.values()].find(({file}) => file.syntax === 'native')
    for (const [address, text] of this.#parents.clients)
      if (used.has(address)) this.edit.addTo(basename(home?.file.path ?? 'main.tf'), text)
  }

  #statement({conversion, blocks: [own], owners, isMoved}: Replacement): string {
    const {type, name} = conversion.candidate.resource
    const address = (one: {type: string; name: string}): ResourceAddress => ({module: [], mode: 'managed', ...one})
    const from = address({type, name})
    if (own && isMoved) return this.run.context.render({from, to: address({type: own.type, name: own.label})})
    const names = (own ? [own] : owners).map((block) => `${block.type}.${block.label}`).join(' and ')
    const why = !own
      ? `Now a property of ${names}.`
      : own.type === 'azapi_resource'
        ? `Imported as ${names}, from the root.`
        : `Now set by ${names}.`
    return this.run.context.render({from, why})
  }

  #fileForMoves({file}: ResourceDeclaration): string {
    return this.module.files.some(({path}) => basename(path) === 'moved.tf') ? 'moved.tf' : basename(file.path)
  }
}
