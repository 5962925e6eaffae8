import {basename} from 'node:path'

import {ModuleEdit, type Placed} from '../../config/module-edit.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import {attributeOf, type Expression} from '../../hcl/syntax.js'
import type {ResourceAddress} from '../../model/address.js'
import type {Move, Removal} from '../../model/statements.js'
import {argumentOf} from '../draft/azapi-block.js'
import {Drafter, type Replacement} from '../draft/drafter.js'
import type {ParentIds} from '../draft/parents.js'
import {BlockReferences} from '../passes/references/block-references.js'
import {BodyRewriter} from '../passes/references/body-rewriter.js'
import {References} from '../passes/references/references.js'
import {BlockWriter, strayComments, type WriterContext} from '../print/block-writer.js'
import {Obstacles, Stays} from '../stays.js'
import {passInputs} from './calls.js'
import type {Run} from './run.js'

const HOLD_NO_VALUES = new Set(['moved', 'removed', 'terraform'])

const resourceOf = ({conversion}: Replacement): ResourceDeclaration => conversion.candidate.resource

/** One try at a module's current candidates. If it meets any obstacle, its edits are void. */
export class Attempt {
  readonly obstacles = new Obstacles()
  readonly edit: ModuleEdit
  readonly replacements: readonly Replacement[]
  readonly references: References
  readonly #parents: ParentIds
  readonly #writing: WriterContext

  constructor(
    private readonly module: Module,
    private readonly run: Run,
  ) {
    const drafter = new Drafter(module, run)
    this.edit = new ModuleEdit(module)
    this.replacements = drafter.replacements(this.obstacles)
    this.#parents = drafter.parents
    this.#writing = writerContext(module, run, this.replacements)
    this.references = this.#writing.references
    this.#takeRefusals()
    if (this.obstacles.found.length > 0) return

    this.#rewriteOtherBlocks()
    const texts = new Map(this.replacements.map((one) => [one, this.#blockTexts(one)]))
    this.#addLookups(texts)
    this.#addClients()
    this.#replaceBlocks(texts)
    this.#takeRefusals()
  }

  #takeRefusals(): void {
    for (const replacement of this.replacements) {
      const [refusal] = replacement.conversion.journal.refusals
      if (refusal) this.obstacles.found.push(new Stays(refusal.code, refusal.reason, resourceOf(replacement)))
    }
  }

  #rewriteOtherBlocks(): void {
    const {module, run} = this
    // Its validation reads the group's name, which is no reason to keep that input.
    const groupName = module.variables.get(run.interfaces.of(module).groupName ?? '')?.block
    const skipped = new Set([groupName, ...this.replacements.map((one) => resourceOf(one).block)])
    for (const file of module.files) {
      for (const block of file.blocks.filter((one) => !skipped.has(one) && !HOLD_NO_VALUES.has(one.type))) {
        this.obstacles.trying(undefined, () => this.#rewriteBlock({file, block}))
      }
    }
  }

  #rewriteBlock(placed: Placed): void {
    const {module, run, edit} = this
    const {block} = placed
    const site = this.#writing.bodies.siteIn(block)
    const call = block.type === 'module' ? module.calls.get(block.labels[0] ?? '') : undefined
    const callee = call && run.estate.calleeOf(module, call.name)
    const changes = callee && run.inputChanges.get(callee)
    const rewrite = (value: Expression): Expression => this.references.rewrite(value, site)
    const dropped = changes && passInputs(call, callee, changes, {edit, parents: this.#parents, rewrite})
    const except = block.type === 'import' ? attributeOf(block, 'to') : dropped
    const isLocation = (name: string): boolean => run.estate.isLocation(module, block, name)
    this.#writing.bodies.rewrite(edit.edit(placed), block, {site, except, isLocation})
  }

  #blockTexts({conversion, blocks: [own, ...children]}: Replacement): string[] {
    if (!own) return []
    const {resource} = conversion.candidate
    const writer = new BlockWriter(conversion, this.#writing)
    const hasFolds = conversion.attachments.length > 0
    const dependents = hasFolds ? this.run.estate.dependencies.dependentsOf(this.module, resource) : undefined
    const write = (): string[] => [writer.main(own, {dependents}), ...children.map((child) => writer.companion(child))]
    return this.obstacles.trying(resource, write).flat()
  }

  /** Only the data blocks that something reads. Writing one may read another. */
  #addLookups(texts: ReadonlyMap<Replacement, string[]>): void {
    const written = new Set<string>()
    for (let count = -1; count < written.size;) {
      count = written.size
      for (const [{conversion}, blocks] of texts) {
        for (const [address, lookup] of conversion.lookups) {
          if (written.has(address) || !this.references.used.has(`data.${address}`)) continue
          written.add(address)
          const write = (): string => new BlockWriter(conversion, this.#writing).companion(lookup)
          blocks.push(...this.obstacles.trying(conversion.candidate.resource, write))
        }
      }
    }
  }

  #addClients(): void {
    const blocks = [...this.replacements.map(resourceOf), ...this.module.calls.values()]
    const home = blocks.find(({file}) => file.syntax === 'native')?.file.path ?? 'main.tf'
    for (const [address, text] of this.#parents.clients) {
      if (this.references.used.has(address)) this.edit.addTo(basename(home), text)
    }
  }

  /** A fold's `removed` takes its place. Every other statement goes at the end of the file, or in `moved.tf`. */
  #replaceBlocks(texts: ReadonlyMap<Replacement, readonly string[]>): void {
    const byTarget = new Map([...texts].map(([{conversion}, blocks]) => [conversion.target, blocks]))
    const hasMovedFile = this.module.files.some(({path}) => basename(path) === 'moved.tf')
    for (const [replacement, blocks] of texts) {
      const resource = resourceOf(replacement)
      const {file, block} = resource
      const written = [blocks, ...replacement.owners.map((owner) => byTarget.get(owner) ?? [])].flat().join('\n')
      const comments = strayComments(file.text.slice(block.span.start, block.span.end), written)
      const statement = this.run.context.render(statementFor(replacement))
      this.edit.replace(resource, [...comments, blocks.join('\n\n') || statement].join('\n'))
      if (blocks.length > 0) this.edit.addTo(hasMovedFile ? 'moved.tf' : basename(file.path), statement)
    }
  }
}

function writerContext(
  module: Module,
  {selection, estate, context}: Run,
  replacements: readonly Replacement[],
): WriterContext {
  const scope = selection.scopeOf(module)
  const references = new References({
    scope,
    flow: estate.flow,
    allowsSecrets: context.secrets ?? false,
    conversions: new Map(replacements.map((one) => [resourceOf(one), one.conversion])),
    bodies: new Map(replacements.map(({conversion, blocks: [own]}) => [conversion, own && argumentOf(own, 'body')])),
  })
  const successors = replacements.map((one) => {
    const [own, ...children] = one.blocks
    return [resourceOf(one), {own, others: [...children, ...one.owners]}] as const
  })
  const blockReferences = new BlockReferences(module, new Map(successors))
  return {scope, references, blockReferences, bodies: new BodyRewriter(references, blockReferences)}
}

function statementFor(replacement: Replacement): Move | Removal {
  const address = (type: string, name: string): ResourceAddress => ({module: [], mode: 'managed', type, name})
  const from = address(resourceOf(replacement).type, resourceOf(replacement).name)
  const [own] = replacement.blocks
  if (own && replacement.isMoved) return {from, to: address(own.type, own.label)}
  const names = (own ? [own] : replacement.owners).map(({type, label}) => `${type}.${label}`).join(' and ')
  if (!own) return {from, why: `Now a property of ${names}.`}
  return {from, why: own.type === 'azapi_resource' ? `Imported as ${names}, from the root.` : `Now set by ${names}.`}
}
