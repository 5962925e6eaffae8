import {type Generated, readGenerated} from '../../blocks/read.js'
import {loadRenderer, type Renderer} from '../../blocks/templates.js'
import {statementEdits} from '../../blocks/write.js'
import {readRootVariables} from '../../config/evaluate/root-variables.js'
import {fromJson, type Value} from '../../config/evaluate/value.js'
import type {ModuleTree} from '../../config/module-tree.js'
import {formatAddress} from '../../model/address.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import {decodeText} from '../../model/files/decode-text.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {readDocument} from '../../model/json/json-document.js'
import type {Statements} from '../../model/statements.js'
import {meetsConstraint} from '../../model/version-constraint.js'
import {type PairMap, parsePairMap} from '../../pair/answers/pair-map.js'
import {pair, type Pairing, type PairingInput} from '../../pair/pair.js'
import type {Decision, OpenCase} from '../../pair/settle/verdicts.js'
import {stateAddress} from '../../pair/survey/holding.js'
import {MOVES_ACROSS_TYPES} from '../../terraform/binary.js'
import {callerOf} from '../root/callers.js'
import type {Root} from '../root/root.js'
import {isNamedByWorkspace, requireCode} from '../root/settings.js'
import {unknownToRoot} from './import-warnings.js'
import {Keeper} from './keep.js'
import type {GenerateInOptions} from './settings.js'

export interface OpenDecision extends Decision {
  /** What keeps it in the root: a resource block and its move. */
  readonly hcl?: string
}

/** The blocks as they stand on what is known so far. */
export interface ProposedBlocks {
  readonly pairing: Pairing
  readonly statements: Statements
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

export type Knowledge = Pick<PairingInput, 'plan' | 'trials'>

type Inputs = Omit<PairingInput, keyof Knowledge | 'earlier' | 'isGenerated'>

export const runsPlans = ({offline, plan}: GenerateInOptions): boolean => offline !== true && plan === undefined

/** Reads everything once, and drafts the blocks as often as a plan teaches something new. */
export class Drafter {
  #caller: Promise<string | undefined> | undefined

  private constructor(
    private readonly root: Root,
    private readonly options: GenerateInOptions,
    private readonly inputs: Inputs,
    private readonly render: Renderer,
  ) {}

  static async open(root: Root, options: GenerateInOptions): Promise<Drafter> {
    const map = await readMap(options.map)
    const state = await root.state()
    const tree = await treeOf(root, options, [])
    const render = await loadRenderer(options.templates)
    const variables = await readRootVariables(tree.root.module, root.options)
    const binary = runsPlans(options) ? await root.binary() : undefined
    const crossTypeMoves = binary && meetsConstraint(binary.version, MOVES_ACROSS_TYPES[binary.product])
    const routeOptions = {strategy: options.strategy ?? 'auto', secrets: options.secrets, crossTypeMoves}
    return new Drafter(
      root,
      options,
      {
        state,
        tree,
        map,
        variables,
        routeOptions,
        binary: binary?.product === 'OpenTofu' ? 'tofu' : undefined,
        sensitiveIds: root.options.sensitiveIds,
        // A rehearsal has one state, and in another subscription than the code names.
        isNamedByWorkspace: root.sealing !== undefined || isNamedByWorkspace(tree.root.module, root.options),
        workspace: await root.workspace(),
      },
      render,
    )
  }

  /** About the state and the code, whatever the blocks. */
  get diagnostics(): Diagnostic[] {
    const {state, tree} = this.inputs
    return [...state.diagnostics, ...tree.diagnostics]
  }

  async draft(knowledge: Knowledge): Promise<ProposedBlocks> {
    let {tree} = this.inputs
    let generated = readGenerated(tree.root.module)
    let pairing = this.#pair(tree, generated, knowledge)
    let kept: FileEdit[] = []
    if (pairing.verdicts.kept.length > 0) {
      const misplaced = await this.#ifModule()
      if (misplaced) throw new AzshiftError(misplaced)
      // Once it is written, a kept resource is part of the code like any other, which the plan knew nothing of.
      kept = (await Keeper.open(this.root, pairing, this.render)).edits(pairing.verdicts.kept)
      tree = await treeOf(this.root, this.options, kept)
      generated = readGenerated(tree.root.module)
      pairing = this.#pair(tree, generated, runsPlans(this.options) ? knowledge : {trials: knowledge.trials})
    }
    const wanted = this.options.onlyImports ? importsAlone(pairing, generated) : {...pairing, diagnostics: []}
    const misplaced = wanted.statements.imports.length > 0 ? await this.#ifModule() : undefined
    const statements = misplaced ? {...wanted.statements, imports: generated.statements.imports} : wanted.statements
    const diagnostics = misplaced ? [...wanted.diagnostics, misplaced] : wanted.diagnostics
    const written = this.options.templates === undefined ? generated.texts : new Map<string, string>()
    const edits = [...kept, ...statementEdits(tree.root.module, statements, this.render, written)]
    const {verdicts} = pairing
    // A caller that wants only imports has written every other block, and knows which modules it left alone.
    const ofPairing = verdicts.diagnostics.filter(({code}) => !this.options.onlyImports || code !== 'module-unread')
    return {
      pairing,
      statements,
      edits,
      diagnostics: [...diagnostics, ...ofPairing, ...unknownToRoot(tree.root.module, verdicts.imports)],
    }
  }

  /** The open decisions, each with the HCL that keeps its instance in the root. */
  async withHcl({pairing}: ProposedBlocks): Promise<{kind: OpenCase['kind']; decision: OpenDecision}[]> {
    const {open} = pairing.verdicts
    const keeper = open.some(({canBeKept}) => canBeKept)
      ? await Keeper.open(this.root, pairing, this.render)
      : undefined
    return open.map(({kind, holding, decision, canBeKept}) => {
      return {kind, decision: {...decision, hcl: canBeKept ? keeper?.advise(holding) : undefined}}
    })
  }

  /** A state's ids in a module would reach every state that calls it. */
  async #ifModule(): Promise<Diagnostic | undefined> {
    // A unit with a source has no code to call, though another's source may end in its name.
    const {dir, unit} = this.inputs.tree.root.module
    if (unit && unit.dir !== dir) return undefined
    const file = await (this.#caller ??= callerOf(this.root.dir))
    if (file === undefined) return undefined
    const message = "This file calls the folder as a module, so no state's ids are written there."
    const remedy = 'Run azshift generate in each root or Terragrunt unit that calls it.'
    return {severity: 'warning', code: 'import-in-module', message, remedy, place: {file}}
  }

  #pair(tree: ModuleTree, {statements, files}: Generated, knowledge: Knowledge): Pairing {
    const planned = Object.entries(knowledge.plan?.plan.variables ?? {}).map(([name, json]): [string, Value] => [
      name,
      fromJson(json),
    ])
    const variables = new Map([...this.inputs.variables, ...planned])
    return pair({
      ...this.inputs,
      ...knowledge,
      tree,
      variables,
      earlier: statements,
      isGenerated: ({file}) => files.has(file),
    })
  }
}

async function readMap(map: PairMap | string | undefined): Promise<PairMap | undefined> {
  if (typeof map !== 'string') return map
  return parsePairMap(decodeText(await readDocument(map, {noun: 'map', remedy: 'Check the path.'})), map)
}

async function treeOf(root: Root, options: GenerateInOptions, edits: readonly FileEdit[]): Promise<ModuleTree> {
  const pending = combineEdits(options.pending ?? [], edits)
  return requireCode(await (runsPlans(options) ? root.fullConfig(pending) : root.config(pending)))
}

/** Importing a resource whose old address is not forgotten would let the plan destroy it there. */
function importsAlone(
  {statements, verdicts}: Pairing,
  {statements: earlier}: Generated,
): Pick<ProposedBlocks, 'diagnostics' | 'statements'> {
  const {moves, removals} = earlier
  const written = new Set([...moves, ...removals].map(({from}) => formatAddress(from)))
  const isWanting = [...statements.moves, ...statements.removals].some(({from}) => !written.has(formatAddress(from)))
  if (!isWanting) return {statements: {...statements, moves, removals}, diagnostics: []}

  const unforgotten = new Set(
    verdicts.forgets.flatMap(({holding}) => (holding.removal?.destroy === false ? [] : stateAddress(holding))),
  )
  const unsafe = new Set(verdicts.pairs.flatMap(({from, to}) => (unforgotten.has(from) ? to : [])))
  const imports = statements.imports.filter(({to}) => !unsafe.has(formatAddress(to)))
  const message = 'The root needs moved or removed blocks too, and they were not written.'
  const warning: Diagnostic = {severity: 'warning', code: 'blocks-withheld', message, remedy: 'Run azshift generate.'}
  return {statements: {moves, removals, imports}, diagnostics: [warning]}
}
