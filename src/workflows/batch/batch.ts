import {availableParallelism} from 'node:os'

import pLimit from 'p-limit'

import {checkBranch} from '../../edits/commit.js'
import {compare, sortedBy} from '../../model/collections/ordering.js'
import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {environmentWith} from '../../model/run/environment.js'
import {worstOutcome} from '../../model/run/outcome.js'
import {type Progress, SILENT} from '../../model/run/progress.js'
import {createPrivateFolder} from '../../terraform/private-folder.js'
import {usesProviderCache} from '../../terraform/provider-cache.js'
import {deliver, type Delivered, type DeliveryOptions} from '../deliver.js'
import {convertGroup} from './conversion.js'
import {finishGroup} from './finishing.js'
import {dealt, inDependencyOrder, type Shard} from './groups.js'
import {Member, type Task} from './member.js'
import {Records} from './records.js'
import {type BatchResult, GROUP_STEPS, REPORT_VERSION, type RootResult} from './result.js'
import {nameIn, type SelectionOptions, selectRoots} from './selection.js'
import {warnOfSharedModules} from './shared-modules.js'
import type {SharedOptions, Tooling} from './states.js'
import type {StepSettings} from './steps.js'

export interface BatchOptions extends SelectionOptions, DeliveryOptions, Tooling {
  readonly settings?: StepSettings
  readonly shard?: Shard
  /** How many roots are worked on at once. By default the number of processors, from 2 to 8. */
  readonly concurrency?: number
  /** Ignores the results of earlier runs. */
  readonly fresh?: boolean
}

type Group = readonly Member[]

/** Runs a step over many roots and workspaces. A root's failure is in the result, and is not thrown. */
export async function batch(options: BatchOptions): Promise<BatchResult> {
  const {step = 'migrate', shard, dryRun, branch} = options
  const {base, groups: all, digest} = await selectRoots(options)
  const task = taskFor(base, options)
  const own = shard ? (dealt(all, shard.count)[shard.index - 1] ?? []) : all
  const groups = own.map((group) => group.map((root) => new Member(root, task)))
  const members = groups.flat()
  const gitDir = members[0]?.root.dir ?? base
  if (branch !== undefined) checkBranch(gitDir, branch)

  // A patch or a commit is one for the whole run. Plain writes land group by group, and outlast a run that is stopped.
  const landsAtEnd = dryRun === true || (task.writes && branch !== undefined)
  await runGroups(groups, task, options, async (group) => {
    if (task.writes && !landsAtEnd) await land(group, group[0]?.root.dir ?? base, options)
  })
  const hasEdits = members.some(({edits}) => edits.length > 0)
  const delivered: Delivered = landsAtEnd
    ? await land(members, gitDir, options)
    : {delivery: hasEdits ? 'written' : 'unchanged'}
  if (step === 'migrate' || step === 'convert') for (const group of groups) warnOfSharedModules(group, base)

  const roots = members.map((member) => fromBase(base, member.result())).sort((a, b) => compare(a.root, b.root))
  const outcome = worstOutcome(roots.map((root) => root.outcome))
  // A verdict is of Azure as it was. It is kept to let an unfinished run end, and no longer.
  if (step === 'verify' && outcome === 'done') for (const {root} of members) task.records?.forget(root)
  return {version: REPORT_VERSION, outcome, step, shard, selection: digest, roots, ...delivered, diagnostics: []}
}

function taskFor(base: string, {step = 'migrate', settings = {}, fresh, dryRun, terraform}: BatchOptions): Task {
  const records = step === 'scan' ? undefined : new Records(base, step, {...settings, terraform})
  const writes = !dryRun && step !== 'scan' && step !== 'verify'
  return {step, settings, writes, earlier: fresh ? undefined : records, records: dryRun ? undefined : records}
}

async function runGroups(
  groups: readonly Group[],
  {step, settings}: Task,
  options: BatchOptions,
  afterwards: (group: Group) => Promise<void>,
): Promise<void> {
  const {concurrency = Math.max(2, Math.min(availableParallelism(), 8)), progress = SILENT} = options
  const {terraform, installTerraform, signal} = options
  const {accept, sensitiveIds} = settings
  // A cache of the run's own: Terraform does not lock one, so it must not be shared with another process.
  const cache = usesProviderCache(environmentWith(options.env)) ? undefined : createPrivateFolder()
  const env = {...options.env, ...(cache && {TF_PLUGIN_CACHE_DIR: cache.path})}
  const given: SharedOptions = {
    terraform,
    installTerraform,
    signal,
    env,
    accept,
    sensitiveIds,
    dependencyOutputs: new Map(),
  }
  const inGroups = pLimit(concurrency)
  const inRoots = pLimit(concurrency)
  const total = groups.flat().length
  let ended = 0

  const runGroup = async (group: Group): Promise<void> => {
    try {
      await inRoots.map(group, (member) => {
        return member.read({...given, progress: progressOf(member, progress)})
      })
      const rewrite = step === 'finish' ? finishGroup : convertGroup
      const shared = GROUP_STEPS.includes(step) ? await rewrite(group, settings) : undefined
      for (const round of inDependencyOrder(group, ({root}) => root)) {
        await inRoots.map(round, async (member) => {
          await member.run(shared)
          await member.close()
          member.heed(group)
          progress.step(`[${++ended}/${total}] ${member.root.name}: ${member.outcome}`)
        })
      }
      await afterwards(group)
    } finally {
      await Promise.all(group.map((member) => member.close()))
    }
  }
  try {
    // Small groups first, so that a lone root does not queue behind all the roots of a large one.
    await inGroups.map(
      groups.toSorted((a, b) => a.length - b.length),
      runGroup,
    )
  } finally {
    cache?.remove()
  }
}

function progressOf({root}: Member, progress: Progress): Progress {
  const update = (text: string): void => progress.update(`${root.name}: ${text}`)
  return {step: update, update}
}

async function land(members: Group, dir: string, options: BatchOptions): Promise<Delivered> {
  const editing = members.filter(({edits}) => edits.length > 0)
  const names = editing.map(({root}) => root.name).sort()
  const subject = options.step === 'finish' ? 'Finish the move to azapi' : 'Move from azurerm to azapi'
  const message = `${subject}\n\nIn these roots:\n\n${names.join('\n')}`
  try {
    return await deliver(editing[0]?.root.dir ?? dir, editsOf(editing), options, message)
  } catch (error) {
    for (const member of editing) member.stop(error)
    return {delivery: 'withheld'}
  }
}

/** Each root that calls a shared module carries the same edits to it. */
function editsOf(members: Group): FileEdit[] {
  const byPath = new Map(members.flatMap(({edits}) => edits.map((edit) => [edit.path, edit] as const)))
  return sortedBy(byPath.values(), ({path}) => path)
}

/** Reports are read and merged on other machines. */
function fromBase(base: string, result: RootResult): RootResult {
  const placed = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
    diagnostics.map(({place, ...rest}) => ({...rest, place: place && {...place, file: nameIn(base, place.file)}}))
  return {
    ...result,
    edited: result.edited.map((path) => nameIn(base, path)),
    workspaces: result.workspaces.map((each) => ({...each, diagnostics: placed(each.diagnostics)})),
    diagnostics: placed(result.diagnostics),
  }
}
