import {realPath} from '../edits/target.js'
import {AzshiftError, type Diagnostic, distinctDiagnostics} from '../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../model/files/file-edit.js'
import {isWithin} from '../model/files/is-within.js'
import {type Outcome, worstOutcome} from '../model/run/outcome.js'
import {convertIn, type ConvertResult, type ConvertSettings} from './convert/convert.js'
import {checkDelivery, deliver, type Delivered, type DeliveryOptions} from './deliver.js'
import {generateIn, type GenerateResult} from './generate/generate.js'
import type {GenerateSettings} from './generate/settings.js'
import {withLockUpdated} from './root/lock.js'
import type {RootOptions} from './root/options.js'
import {type Root, withRoot} from './root/root.js'
import {usedWorkspaces} from './root/workspaces.js'
import {verifyIn, type VerifyResult, type VerifySettings} from './verify/verify.js'

export interface MigrateSettings
  extends ConvertSettings, Pick<GenerateSettings, 'fixInputs' | 'map'>, Pick<VerifySettings, 'baseline'> {}

export interface MigrateOptions extends MigrateSettings, DeliveryOptions, RootOptions {
  /** Writes the edits even if the verdict is bad. */
  readonly force?: boolean
}

type Step<Result> = Omit<Result, 'diagnostics' | 'edits' | keyof Delivered>

/** The code and the blocks, in memory and not yet graded. */
export interface Proposal {
  readonly convert: Omit<ConvertResult, keyof Delivered>
  readonly generate: Omit<GenerateResult, keyof Delivered>
}

export interface Migration {
  readonly outcome: Outcome
  readonly convert: Step<ConvertResult>
  readonly generate: Step<GenerateResult>
  readonly verify: Step<VerifyResult>
  readonly edits: readonly FileEdit[]
  /** Of all three steps. */
  readonly diagnostics: readonly Diagnostic[]
}

export interface MigrateResult extends Migration, Delivered {}

export const MIGRATION_MESSAGE = `Move from azurerm to azapi

The moved, removed and import blocks hand each resource over in the state.`

/** Converts, generates and verifies in memory, and then delivers the edits only if the plan with them passed. */
export async function migrate(options: MigrateOptions): Promise<MigrateResult> {
  const notes = await checkDelivery(options.dir, options)
  const [migration, unchecked] = await withRoot(options, async (root) => {
    const proved = await migrateIn(root, options)
    return [proved, proved.edits.length > 0 ? await otherWorkspaces(root) : []] as const
  })
  const {edits, verify, diagnostics} = migration
  const isWithheld = !verify.passed && !options.force && !options.dryRun && edits.length > 0
  const delivered: Delivered = isWithheld
    ? {delivery: 'withheld'}
    : await deliver(options.dir, edits, options, MIGRATION_MESSAGE)
  return {...migration, ...delivered, diagnostics: [...notes, ...diagnostics, ...unchecked]}
}

/** As `migrate`, but writes nothing. */
export async function migrateIn(root: Root, settings: MigrateSettings = {}): Promise<Migration> {
  try {
    await root.state()
    root.options.progress?.step('Converting the code')
    const convert = await convertIn(root, settings)
    const generate = await generateOn(root, convert.edits, settings)
    return await proveIn(root, {convert, generate}, settings)
  } catch (error) {
    throw withUnprovedWay(error)
  }
}

export function generateOn(
  root: Root,
  pending: readonly FileEdit[],
  settings: MigrateSettings,
): Promise<GenerateResult> {
  const {map, strategy, templates, secrets, fixInputs} = settings
  return generateIn(root, {map, strategy, templates, secrets, fixInputs, pending, isVerifiedNext: true})
}

/** Its first plan is the one that `generate` made. The old code is planned only if drift could explain a failure. */
export function verifyOn(root: Root, pending: readonly FileEdit[], settings: MigrateSettings): Promise<VerifyResult> {
  const {accept, allow, baseline = pending.length > 0 ? () => root.plan() : undefined} = settings
  return verifyIn(root, {accept, allow, baseline, pending})
}

export async function proveIn(
  root: Root,
  {convert, generate}: Proposal,
  settings: MigrateSettings,
): Promise<Migration> {
  const edits = combineEdits(convert.edits, generate.edits)
  const verify = await verifyOn(root, edits, settings)
  const steps = [convert, generate, verify]
  return withLockUpdated(root, {
    outcome: worstOutcome(steps.map(({outcome}) => outcome)),
    convert: stepOf(convert),
    generate: stepOf(generate),
    verify: stepOf(verify),
    edits,
    diagnostics: distinctDiagnostics([...steps.flatMap(({diagnostics}) => diagnostics), ...otherCallers(root, edits)]),
  })
}

function stepOf<Result extends {diagnostics: unknown; edits?: unknown}>({diagnostics, edits, ...rest}: Result) {
  return rest
}

function otherCallers(root: Root, edits: readonly FileEdit[]): Diagnostic[] {
  const dir = realPath(root.dir)
  const outside = edits.find(({path}) => !isWithin(dir, path))
  if (!outside) return []
  const message = 'A module outside this root is converted, and only this caller was checked.'
  const remedy = 'If other roots call it, run azshift batch over all of them.'
  return [{severity: 'warning', code: 'module-outside-root', message, remedy, place: {file: outside.path}}]
}

async function otherWorkspaces(root: Root): Promise<Diagnostic[]> {
  if (root.options.state !== undefined) return []
  const current = await root.workspace()
  const names = await usedWorkspaces(root).catch((error: unknown) => {
    // The right to read one state need not bring the right to list them all.
    if (error instanceof AzshiftError && error.diagnostics[0]?.code !== 'interrupted') return ['any that there are']
    throw error
  })
  const others = names.filter((name) => name !== current)
  if (others.length === 0) return []
  const message = `Other workspaces are not checked: ${others.join(', ')}.`
  const remedy = 'Before you apply in one, run azshift migrate --workspace NAME for its imports.'
  return [{severity: 'warning', code: 'workspaces-not-checked', message, remedy}]
}

const NO_PLAN = /^(?:no-state|plan-failed|(?:credentials|terraform)-.*)$/

/** With no plan there is no proof, so `migrate` stops. Its message must name the way on, and not another command's. */
export function withUnprovedWay(error: unknown): unknown {
  if (!(error instanceof AzshiftError) || !error.diagnostics.some(({code}) => NO_PLAN.test(code))) return error
  const causes = error.diagnostics.filter(({code}) => code !== 'plan-failed')
  const message = 'No plan could prove the migration, so nothing was written.'
  const remedy = 'azshift convert rewrites the code with no plan, and proves nothing.'
  return new AzshiftError([...causes, {code: 'not-proved', message, remedy}], {cause: error})
}
