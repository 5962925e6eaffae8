import {existsSync} from 'node:fs'
import {join} from 'node:path'

import {idlePatterns} from '../../convert/patterns.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {worstOutcome} from '../../model/run/outcome.js'
import type {State} from '../../state/state.js'
import {BACKEND_RECORD} from '../../terraform/data-dir.js'
import {bystanders, staleTests} from '../bystanders.js'
import {delivering, type DeliveryOptions} from '../deliver.js'
import {withLockUpdated} from '../root/lock.js'
import type {RootOptions} from '../root/options.js'
import {type Root, withRoot} from '../root/root.js'
import {backendOf, requireCode} from '../root/settings.js'
import {hasConsumers} from './consumers.js'
import type {OpenedRoot} from './deployment.js'
import {convertOpened} from './opened.js'
import type {ConvertResult, ConvertSettings} from './result.js'

export type {ConvertResult, ConvertSettings}

export const CONVERSION_MESSAGE = 'Rewrite the azurerm resources as azapi'

export interface ConvertOptions extends ConvertSettings, DeliveryOptions, RootOptions {}

/**
 * Rewrites the azurerm blocks of a module and its local modules as azapi, with the imports that its state needs.
 * A module for others to call is converted with the rest of its repository.
 */
export async function convert(options: ConvertOptions): Promise<ConvertResult> {
  return delivering(options, CONVERSION_MESSAGE, () => withRoot(options, (root) => convertWhole(root, options)))
}

async function convertWhole(root: Root, settings: ConvertSettings): Promise<ConvertResult> {
  const tree = requireCode(await root.config())
  const opened = {root, tree, state: await (settings.fromLive ? root.state() : stateWithinReach(root))}
  if (hasConsumers(opened)) return (await import('./repository/index.js')).convertRepository(opened, settings)
  return withLockUpdated(root, await withImports(root, await convertAlone(opened, settings), settings))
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
  const result = await convertRoots(opened, settings)
  const nodes = opened.flatMap(({tree}) => tree.nodes)
  const idle = idlePatterns(nodes, settings).map((problem): Diagnostic => ({...problem, severity: 'warning'}))
  return {...result, diagnostics: [...result.diagnostics, ...idle]}
}

function convertAlone(opened: OpenedRoot, settings: ConvertSettings): Promise<ConvertResult> {
  const idle = idlePatterns(opened.tree.nodes, settings)
  if (idle.length > 0) throw new AzshiftError(idle)
  return convertRoots([opened], settings)
}

async function convertRoots(opened: readonly OpenedRoot[], settings: ConvertSettings): Promise<ConvertResult> {
  const result = await withUnitsFitted(opened, (await convertOpened(opened, settings)).result)
  const trees = opened.map(({tree}) => tree)
  const warnings = [...bystanders(trees, result.edits), ...staleTests(trees, result.edits)]
  return {...result, diagnostics: [...result.diagnostics, ...warnings]}
}

async function withUnitsFitted(opened: readonly OpenedRoot[], result: ConvertResult): Promise<ConvertResult> {
  const byUnit = new Map<string, FileEdit[]>()
  const diagnostics: Diagnostic[] = []
  for (const one of opened.filter(({tree}) => tree.root.module.unit)) {
    const {fitUnit} = await import('../terragrunt/fit.js')
    const earlier = byUnit.get(one.root.dir) ?? []
    const fitted = await fitUnit(one, combineEdits(result.edits, earlier))
    byUnit.set(one.root.dir, combineEdits(earlier, fitted.edits))
    diagnostics.push(...one.root.warnings, ...fitted.diagnostics)
  }
  if (byUnit.size === 0) return result
  return {
    ...result,
    outcome: diagnostics.some(({code}) => code === 'unit-edit-needed') ? 'needs-decision' : result.outcome,
    edits: combineEdits(result.edits, ...byUnit.values()),
    diagnostics: [...result.diagnostics, ...diagnostics],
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
