import {checkBranch, type Commit, commitEdits} from '../edits/commit.js'
import {patchBase, unifiedDiff} from '../edits/diff.js'
import {refuseUnfinished} from '../edits/journal.js'
import {recoverEdits, writeEdits} from '../edits/write.js'
import type {Diagnostic} from '../model/diagnostic.js'
import type {FileEdit} from '../model/files/file-edit.js'

export interface DeliveryOptions {
  /** Returns the edits as a patch, and writes nothing. */
  readonly dryRun?: boolean
  /** Commits the edits, and nothing else, on a new branch of this name. */
  readonly branch?: string
}

/** What became of a run's edits. */
export interface Delivered {
  /** `withheld` edits were not proved safe, and so were not written. */
  readonly delivery: 'committed' | 'patch' | 'unchanged' | 'withheld' | 'written'
  /** The patch of a dry run. */
  readonly diff?: string
  readonly commit?: Commit
}

/**
 * Call it before reading the tree. It undoes what a killed run left, which a dry run refuses instead, and refuses a
 * branch that cannot be made.
 */
export async function checkDelivery(dir: string, {branch, dryRun}: DeliveryOptions): Promise<Diagnostic[]> {
  if (dryRun) refuseUnfinished(dir)
  const notes = dryRun ? [] : await recoverEdits(dir)
  if (branch !== undefined) checkBranch(dir, branch)
  return notes
}

/** Writes the edits, commits them with `message`, or makes a patch of them: all of them or none. */
export async function deliver(
  dir: string,
  edits: readonly FileEdit[],
  {dryRun, branch}: DeliveryOptions,
  message: string,
): Promise<Delivered> {
  if (dryRun) return {delivery: 'patch', diff: unifiedDiff(edits, patchBase(dir, edits))}
  if (branch === undefined) {
    await writeEdits(dir, edits)
    return {delivery: edits.length > 0 ? 'written' : 'unchanged'}
  }
  const commit = await commitEdits(dir, edits, {branch, message})
  return commit ? {delivery: 'committed', commit} : {delivery: 'unchanged'}
}

/** Runs the work between `checkDelivery` and `deliver`, and adds to its result what those two have to say. */
export async function delivering<Result extends {edits: readonly FileEdit[]; diagnostics: readonly Diagnostic[]}>(
  options: DeliveryOptions & {readonly dir: string},
  message: string,
  work: () => Promise<Result>,
): Promise<Result & Delivered> {
  const notes = await checkDelivery(options.dir, options)
  const result = await work()
  const delivered = await deliver(options.dir, result.edits, options, message)
  return {...result, ...delivered, diagnostics: [...notes, ...result.diagnostics]}
}
