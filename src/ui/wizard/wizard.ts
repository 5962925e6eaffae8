import {realpathSync} from 'node:fs'

import {AzshiftError} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {diagnosticText, shortPath} from '../../report/diagnostics.js'
import {inventoryText} from '../../report/inventory.js'
import {isSafeToMerge, migrationDetails, migrationSummary} from '../../report/migrate.js'
import {printable} from '../../report/terminal.js'
import {isHeldAgainst, worstGrade} from '../../verify/verdict.js'
import {checkDelivery, deliver, type Delivered, type DeliveryOptions} from '../../workflows/deliver.js'
import {
  generateOn,
  type MigrateOptions,
  type MigrateResult,
  type MigrateSettings,
  type Migration,
  MIGRATION_MESSAGE,
  type Proposal,
  proveIn,
  withUnprovedWay,
} from '../../workflows/migrate.js'
import type {RootOptions} from '../../workflows/root/options.js'
import {type Root, withRoot} from '../../workflows/root/root.js'
import {scanIn} from '../../workflows/scan.js'
import {acceptItems} from './accepting.js'
import {WizardAnswers} from './answers.js'
import {chooseConversion} from './choose-conversion.js'
import {chooseDelivery, chooseOverruling, chooseReport} from './choose-delivery.js'
import {chooseRoot} from './choose-root.js'
import {type GuidedModule, guideModule} from './guide-module.js'
import {offerInputFixes} from './offer-input-fixes.js'
import {offerDiff, showSummary} from './offer-reading.js'
import {type GuidedRehearsal, offerRehearsal} from './offer-rehearsal.js'
import {confirm, paint, say} from './prompts.js'

/** What the wizard did, and the choices that would make `migrate` do the same. */
export interface Guided {
  readonly result: MigrateResult
  readonly choices: MigrateOptions & {readonly report?: string}
  readonly otherWorkspaces: readonly string[]
}

const WELCOME = `azshift moves Terraform code and state from azurerm to azapi. It never applies
to Azure, and changes no file until you say so. Ctrl-C leaves at any time.`

/**
 * `migrate`, guided. Every question comes before the first write, so Ctrl-C at any of them leaves the tree as it was.
 * Returns the reason if it ends before a verdict.
 */
export async function wizard(
  given: RootOptions,
  checkReport: (path: string) => Promise<void>,
): Promise<Guided | GuidedModule | GuidedRehearsal | string> {
  say(WELCOME)
  await offerToUndo(given.dir)
  const asModule = await guideModule(given)
  if (asModule) return asModule
  const installTerraform =
    given.installTerraform ?? ((version) => confirm(`No Terraform here fits. Download ${version}?`))
  const {options, otherWorkspaces} = await chooseRoot({...given, installTerraform})
  await offerToUndo(options.dir)
  const answers = await WizardAnswers.in(realpathSync.native(options.dir))

  const proved = await withRoot(options, (root) => prove(root, answers)).catch((error: unknown) => {
    throw withUnprovedWay(error)
  })
  if (typeof proved === 'string' || 'rehearsed' in proved) return proved

  const {migration, settings, force, accepting} = proved
  const notes = [...answers.edits, ...(accepting ? [accepting] : [])]
  const mayWrite = (migration.verify.passed || force) && migration.edits.length > 0
  const delivery = mayWrite ? await chooseDelivery(options.dir, true) : undefined
  const report = await chooseReport(checkReport)
  const done = delivery && (await deliverOrAskAgain(options.dir, combineEdits(migration.edits, notes), delivery))
  const hasMap = done !== undefined || (await offerToSave(options.dir, notes))
  const map = answers.map && hasMap ? shortPath(answers.path) : undefined
  return {
    result: {...migration, delivery: migration.edits.length > 0 ? 'withheld' : 'unchanged', ...done},
    choices: {...options, ...settings, map, force, branch: done?.commit?.branch, report},
    otherWorkspaces,
  }
}

/** Undoing a killed run's edits changes files, which the wizard does only when it is told to. */
async function offerToUndo(dir: string): Promise<void> {
  try {
    await checkDelivery(dir, {dryRun: true})
  } catch (error) {
    if (!(error instanceof AzshiftError) || error.diagnostics[0]?.code !== 'edits-unfinished') throw error
    if (!(await confirm('An earlier run was stopped while it wrote. Undo its edits?'))) throw error
    for (const note of await checkDelivery(dir, {})) say(diagnosticText(note, paint))
  }
}

interface Proved {
  readonly migration: Migration
  readonly settings: MigrateSettings
  readonly force: boolean
  /** Adds what was accepted in this run to the root's file. */
  readonly accepting?: FileEdit
}

async function prove(root: Root, answers: WizardAnswers): Promise<GuidedRehearsal | Proved | string> {
  const rehearsal = (await root.stateIfAny()) ? undefined : await offerRehearsal(root.options)
  if (rehearsal) return rehearsal
  const scan = await scanIn(root)
  if (scan.resources.length === 0) return 'This state has no azurerm instances, so there is nothing to migrate.'
  const {product, version} = await root.binary()
  const where = `${shortPath(root.dir) === '.' ? 'This folder' : shortPath(root.dir)}, workspace ${await root.workspace()}`
  say(printable(`${where}, with ${product} ${version}.`))
  say(`${inventoryText(scan, paint)}\nWhether each does depends on its code, and on your answers.`)

  const {convert, settings} = await chooseConversion(root)
  say('azshift now plans a private copy with the new code. That only reads from Azure.\n')
  const fixing = (await offerInputFixes(root, convert.edits, {map: answers.map})) ? {fixInputs: true} : {}
  const generated = () => generateOn(root, convert.edits, {map: answers.map, ...fixing})
  let generate = await generated()
  while (await answers.ask(generate)) generate = await generated()

  return grade(root, {convert, generate}, {...settings, ...fixing})
}

async function grade(root: Root, proposal: Proposal, settings: MigrateSettings): Promise<Proved> {
  const migration = await proveIn(root, proposal, settings)
  await showSummary(migrationSummary(migration, paint), migrationDetails(migration, paint), !isSafeToMerge(migration))
  await offerDiff(root.dir, migration.edits)
  const {verify, edits} = migration
  const overruling = verify.passed || edits.length === 0 ? undefined : await chooseOverruling(verify)
  if (overruling === 'accept') {
    const {entries, edit} = await acceptItems(realpathSync.native(root.dir), verify.toAccept)
    const accept = [...(settings.accept ?? []), ...entries]
    return {migration: await proveIn(root, proposal, {...settings, accept}), settings, force: false, accepting: edit}
  }
  if (overruling !== 'allow') return {migration, settings, force: overruling === 'force'}
  const allowing = {...settings, allow: worstGrade(verify.resources.filter(isHeldAgainst))}
  return {migration: await proveIn(root, proposal, allowing), settings: allowing, force: false}
}

/** git may refuse a commit, as for a file with uncommitted changes, and that should not cost the user their plans. */
async function deliverOrAskAgain(
  dir: string,
  edits: readonly FileEdit[],
  delivery: DeliveryOptions,
): Promise<(Delivered & {edits: readonly FileEdit[]}) | undefined> {
  try {
    return {...(await deliver(dir, edits, delivery, MIGRATION_MESSAGE)), edits}
  } catch (error) {
    if (!(error instanceof AzshiftError) || delivery.branch === undefined) throw error
    say(error.diagnostics.map((diagnostic) => diagnosticText({...diagnostic, remedy: undefined}, paint)).join('\n'))
    const other = await chooseDelivery(dir, false)
    return other && deliverOrAskAgain(dir, edits, other)
  }
}

/** Returns whether the root's files now hold every answer. */
async function offerToSave(dir: string, edits: readonly FileEdit[]): Promise<boolean> {
  if (edits.length === 0) return true
  const files = edits.map(({path}) => shortPath(path)).join(' and ')
  if (!(await confirm(printable(`Save your answers in ${files}, for the next run?`)))) return false
  await deliver(dir, edits, {}, MIGRATION_MESSAGE)
  return true
}
