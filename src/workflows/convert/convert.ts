import {existsSync} from 'node:fs'
import {join} from 'node:path'

import {loadRenderer} from '../../blocks/templates.js'
import {convertTrees} from '../../convert/convert.js'
import {awaitsDecision, type Converted} from '../../convert/outcome.js'
import {idlePatterns} from '../../convert/patterns.js'
import type {CodeSettings} from '../../convert/settings.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import {combineEdits} from '../../model/files/file-edit.js'
import {type Outcome, worstOutcome} from '../../model/run/outcome.js'
import type {State} from '../../state/state.js'
import {BACKEND_RECORD} from '../../terraform/data-dir.js'
import type {Grade} from '../../verify/verdict.js'
import {bystanders} from '../bystanders.js'
import {checkDelivery, deliver, type Delivered, type DeliveryOptions} from '../deliver.js'
import type {GenerateSettings} from '../generate/settings.js'
import type {AcceptSettings} from '../root/acceptances.js'
import type {RootOptions} from '../root/options.js'
import {type Root, withRoot} from '../root/root.js'
import {backendOf, requireCode} from '../root/settings.js'
import {followAzurerm, guessesIn} from './azurerm-version.js'
import {type FollowedResult, hasConsumers, importsOwed, upgradeNotesFor} from './consumers.js'
import {DeployedBlocks, type OpenedRoot} from './deployment.js'
import {paymentsOf} from './payments.js'

export interface ConvertSettings
  extends AcceptSettings, CodeSettings, Pick<GenerateSettings, 'strategy' | 'templates'> {
  /** The worst grade that the first plan may have. From `rewrite` on, blocks that cost a write convert too. */
  readonly allow?: Grade
  /** Converts deployed resources of types outside the catalogue, from their live bodies. */
  readonly fromLive?: boolean
}

export interface ConvertOptions extends ConvertSettings, DeliveryOptions, RootOptions {}

export interface ConvertResult extends Converted, FollowedResult, Partial<Delivered> {
  readonly outcome: Outcome
  /** How many `import` blocks were written for the state. Undefined with no state. */
  readonly imports?: number
}

/** Rewrites the azurerm blocks of a module and its local modules as azapi, with the imports that its state needs. */
export async function convert(options: ConvertOptions): Promise<ConvertResult> {
  const notes = await checkDelivery(options.dir, options)
  const result = await withRoot(options, async (root) => {
    const opened = {
      root,
      tree: requireCode(await root.config()),
      state: await (options.fromLive ? root.state() : stateWithinReach(root)),
    }
    return withImports(root, await convertAlone(opened, options), options)
  })
  const delivered = await deliver(options.dir, result.edits, options, 'Rewrite the azurerm resources as azapi')
  return {...result, ...delivered, diagnostics: [...notes, ...result.diagnostics]}
}

/** The edits to the code alone: no imports, and nothing written. */
export async function convertIn(root: Root, settings: ConvertSettings = {}): Promise<ConvertResult> {
  return convertAlone({root, tree: await root.config(), state: await root.stateIfAny()}, settings)
}

/**
 * The same for several roots at once, so that a module which they share is converted once, for all of them. A pattern
 * that matches nothing here may be meant for other roots, and is only a warning.
 */
export async function convertTogether(roots: readonly Root[], settings: ConvertSettings = {}): Promise<ConvertResult> {
  const opened: OpenedRoot[] = []
  for (const root of roots) opened.push({root, tree: await root.config(), state: await root.stateIfAny()})
  const result = await convertOpened(opened, settings)
  const nodes = opened.flatMap(({tree}) => tree.nodes)
  const idle = idlePatterns(nodes, settings).map((problem): Diagnostic => ({...problem, severity: 'warning'}))
  return {...result, diagnostics: [...result.diagnostics, ...idle]}
}

function convertAlone(opened: OpenedRoot, settings: ConvertSettings): Promise<ConvertResult> {
  const idle = idlePatterns(opened.tree.nodes, settings)
  if (idle.length > 0) throw new AzshiftError(idle)
  return convertOpened([opened], settings)
}

async function convertOpened(opened: readonly OpenedRoot[], settings: ConvertSettings): Promise<ConvertResult> {
  const {strategy, secrets, templates, fromLive} = settings
  const trees = opened.map(({tree}) => tree)
  const [render, deployment, pays] = await Promise.all([
    loadRenderer(templates),
    DeployedBlocks.of(opened, {strategy, secrets}),
    paymentsOf(opened, settings),
  ])
  const {follower, versions, diagnostics} = followAzurerm(opened, deployment)
  const isForConsumers = opened.every(hasConsumers)
  // A module's consumers have no second step.
  const guards = settings.guards === true || isForConsumers
  const context = {...settings, guards, isForConsumers, pays, deployment, render, dialect: follower.dialect}
  const improvise = fromLive ? await (await import('./live.js')).improviser(opened, context) : undefined
  const converted = follower.convert((dialect) => convertTrees(trees, {...context, improvise, dialect}))
  const result = {...converted, azurerm: versions}
  const guesses = guessesIn(opened, result.differences)

  const stateless = opened.filter(({state}) => !state)
  return {
    outcome:
      result.stayed.some(awaitsDecision) || guesses.some(({code}) => code === 'azurerm-guessed')
        ? 'needs-decision'
        : 'done',
    ...result,
    edits: combineEdits(result.edits, ...stateless.map((one) => upgradeNotesFor(one, result))),
    diagnostics: [
      ...trees.flatMap(({diagnostics}) => diagnostics),
      ...diagnostics,
      ...guesses,
      ...result.diagnostics,
      ...stateless.flatMap((one) => importsOwed(one, result)),
      ...bystanders(trees, result.edits),
    ],
  }
}

/** A backend that `init` has never set up here is not asked, so that converting needs no Terraform. */
async function stateWithinReach(root: Root): Promise<State | undefined> {
  const {state, backendConfig} = root.options
  const backend = backendOf((await root.config()).root.module)
  const isRemote = backend !== undefined && backend.type !== 'local'
  const isSetUp = state !== undefined || backendConfig !== undefined || existsSync(join(root.dataDir, BACKEND_RECORD))
  return isRemote && !isSetUp ? undefined : root.stateIfAny()
}

async function withImports(
  root: Root,
  result: ConvertResult,
  {strategy, templates, secrets, fromLive}: ConvertSettings,
): Promise<ConvertResult> {
  if (!fromLive && !(await stateWithinReach(root))) return result
  if (!result.converted.some(({route}) => route === 'import' || route === 'split')) return {...result, imports: 0}
  const {generateIn} = await import('../generate/generate.js')
  const generated = await generateIn(root, {
    offline: true,
    onlyImports: true,
    pending: result.edits,
    strategy,
    templates,
    secrets,
  })
  const open = [...generated.doubtful, ...generated.dropped, ...generated.replaced].map(
    ({address, reason}): Diagnostic => {
      return {
        severity: 'warning',
        code: 'unpaired',
        address,
        message: reason,
        remedy: 'Run azshift generate, which can plan.',
      }
    },
  )
  const known = new Set(result.diagnostics.map(({message}) => message))
  return {
    ...result,
    outcome: worstOutcome([result.outcome, generated.outcome]),
    imports: generated.blocks.import,
    edits: combineEdits(result.edits, generated.edits),
    diagnostics: [...result.diagnostics, ...generated.diagnostics.filter(({message}) => !known.has(message)), ...open],
  }
}
