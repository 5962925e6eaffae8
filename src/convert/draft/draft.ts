import {basename, join} from 'node:path'

import {declareModule} from '../../config/declarations.js'
import type {Module, ResourceDeclaration} from '../../config/module-tree.js'
import type {Attribute, Block, HclFile} from '../../hcl/syntax.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {InputChanges} from '../module/inputs.js'
import type {DraftNotes} from '../passes/avm/notes.js'
import type {Objection} from '../stays.js'
import type {BlockName} from './azapi-block.js'
import {newBlock} from './block.js'
import type {Conversion} from './conversion.js'

/** One top-level block of the user's, and the blocks that will stand in its place. */
export interface Draft {
  readonly file: HclFile
  readonly written: Block
  readonly blocks: readonly Block[]
  /** The name of another file, at whose end they go. Never set for a replacement. */
  readonly movedTo?: string
}

/** The draft of an azurerm block that converts. Its own block comes first. A fold has none. */
export interface Replacement extends Draft {
  readonly conversion: Conversion
  /** The blocks that a fold went into. */
  readonly owners: readonly BlockName[]
  /** The module calls that it went into, to reach owners there. */
  readonly calls: readonly string[]
  readonly isMoved: boolean
  /** Its parent's id comes from a data source that a caller's `depends_on` could defer. */
  readonly hasDeferrableParent: boolean
  /** Arguments that are ignored only because an unknown value would plan a replacement. */
  readonly shielded: readonly string[]
}

/** An azurerm data block that converts. Its new blocks are among the module's `others`. */
export interface DataReplacement {
  readonly resource: ResourceDeclaration
  readonly target: BlockName
  /** By each attribute that is read, its path in the new block. Null where it is worked out from more than one. */
  readonly attributes: Readonly<Record<string, string | null>>
}

/** Something that azurerm did and azapi will not, until a guard is added. */
export interface MissingGuard {
  readonly address: string
  readonly message: string
}

/** A module as it will be, and what there is to say about that. Addresses are those within the module. */
export interface ModuleDraft {
  readonly module: Module
  readonly replacements: readonly Replacement[]
  /** Every other top-level block. */
  readonly others: readonly Draft[]
  readonly dataSources: {readonly converted: readonly DataReplacement[]; readonly stayed: readonly Objection[]}
  /** Blocks for the end of a file, which need not exist. */
  readonly appended: readonly {readonly fileName: string; readonly block: Block}[]
  /** With any of these the draft is void, and the module is drafted again without the blocks that they name. */
  readonly objections: readonly Objection[]
  readonly diagnostics: readonly Diagnostic[]
  readonly inputs: InputChanges
  /** The attributes that whole objects no longer have. */
  readonly dropped: ReadonlyMap<Conversion, readonly string[]>
  /** It, or a module below it, has moved something to azapi. */
  readonly usesAzapi: boolean
  /** Its provider blocks or its calls' `providers` now name azapi. */
  readonly configuresAzapi: boolean
  /** Under the AVM style. */
  readonly avm?: DraftNotes
  readonly guarded: readonly string[]
  readonly missingGuards: readonly MissingGuard[]
}

/** A module in which only these blocks are replaced. */
export function moduleDraft(module: Module, replacements: readonly Replacement[] = []): ModuleDraft {
  const replaced = new Set(replacements.map(({written}) => written))
  return {
    module,
    replacements,
    others: module.files.flatMap((file) =>
      file.blocks.flatMap((written) => (replaced.has(written) ? [] : [{file, written, blocks: [written]}])),
    ),
    dataSources: {converted: [], stayed: []},
    appended: [],
    objections: [],
    diagnostics: [],
    inputs: {required: {}, added: [], groupName: undefined, dropsGroupName: false},
    dropped: new Map(),
    usesAzapi: false,
    configuresAzapi: false,
    guarded: [],
    missingGuards: [],
  }
}

export const resourceOf = ({conversion}: Replacement): ResourceDeclaration => conversion.candidate.resource

export function blocksIn({replacements, others, appended}: ModuleDraft): Block[] {
  return [...[...replacements, ...others].flatMap(({blocks}) => blocks), ...appended.map(({block}) => block)]
}

export function mapReplacements(draft: ModuleDraft, change: (replacement: Replacement) => Replacement): ModuleDraft {
  return {...draft, replacements: draft.replacements.map(change)}
}

/** Changes the block that takes the azurerm block's own place, if there is one. */
export function withOwnBlock(replacement: Replacement, change: (own: Block) => Block): Replacement {
  const [own, ...rest] = replacement.blocks
  return own ? {...replacement, blocks: [change(own), ...rest]} : replacement
}

/** Puts any number of blocks in the place of each block, be it the user's or a new one. */
export function mapBlocks(
  draft: ModuleDraft,
  change: (block: Block, within: Draft) => Block | readonly Block[],
): ModuleDraft {
  const changed = <Kind extends Draft>(one: Kind): Kind => ({
    ...one,
    blocks: one.blocks.flatMap((block) => change(block, one)),
  })
  return {...draft, replacements: draft.replacements.map(changed), others: draft.others.map(changed)}
}

/** Changes each block, also those that are appended. */
export function mapAllBlocks(draft: ModuleDraft, change: (block: Block) => Block): ModuleDraft {
  return {
    ...mapBlocks(draft, (block) => change(block)),
    appended: draft.appended.map((one) => ({...one, block: change(one.block)})),
  }
}

/** Puts any number of blocks in the place of one of the user's, as earlier passes have left it. */
export function withBlockEdited(
  draft: ModuleDraft,
  {block: {span}}: {readonly block: Block},
  change: (block: Block) => Block | readonly Block[],
): ModuleDraft {
  const edited = (one: Draft): Draft =>
    one.written.span === span
      ? {...one, blocks: one.blocks.flatMap((block) => (block.span === span ? change(block) : block))}
      : one
  return {...draft, others: draft.others.map(edited)}
}

export function withAppended(draft: ModuleDraft, fileName: string, ...blocks: Block[]): ModuleDraft {
  return {...draft, appended: [...draft.appended, ...blocks.map((block) => ({fileName, block}))]}
}

/** Adds locals that belong to no one block: in `locals.tf` if there is one, and else beside the first new block. */
export function withLocals(draft: ModuleDraft, locals: readonly Attribute[]): ModuleDraft {
  if (locals.length === 0) return draft
  const names = draft.module.files.map(({path}) => basename(path))
  const home = names.includes('locals.tf') ? undefined : draft.replacements[0]?.file.path
  const earlier = draft.appended.find(({block}) => block.type === 'locals')
  const block = newBlock(['locals'], [...(earlier?.block.attributes ?? []), ...locals])
  return withAppended(
    {...draft, appended: draft.appended.filter((one) => one !== earlier)},
    basename(home ?? 'locals.tf'),
    block,
  )
}

/** The module that the draft describes, for analyses of the result. Its new blocks have no true place. */
export function moduleAfter({module, replacements, others, appended}: ModuleDraft): Module {
  const successors = new Map([...replacements, ...others].map(({written, blocks}) => [written, blocks]))
  const files = module.files.map((file) => ({
    ...file,
    blocks: file.blocks.flatMap((block) => successors.get(block) ?? []),
  }))
  const added = appended.map(({fileName, block}): HclFile => {
    return {path: join(module.dir, fileName), text: '', syntax: 'native', attributes: [], blocks: [block]}
  })
  return {...declareModule(module.dir, module.downloaded, [...files, ...added]), unit: module.unit}
}
