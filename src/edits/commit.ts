import {mkdtempSync, rmSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'

import type {FileEdit} from '../model/files/file-edit.js'
import {tell} from '../model/run/deeds.js'
import type {Git} from './git.js'
import {type Blob, committedFiles, pathInRepository, refuseUncommittable, repositoryFor} from './repository.js'
import {uninterrupted} from './signals.js'
import {type TargetFile, targetsOf} from './target.js'
import {refuseHalfWritten, writeTargets} from './write.js'

export interface CommitOptions {
  readonly branch: string
  readonly message: string
}

export interface Commit {
  readonly branch: string
  readonly id: string
}

/** Refuses now, before any long work, if `commitEdits` could not make the branch. */
export function checkBranch(rootDir: string, branch: string): void {
  repositoryFor(rootDir, branch)
}

/**
 * Writes the edits and commits them, and nothing else, on a new branch, which is left checked out. Whatever else is
 * staged or changed stays so. Never pushes. With no edits it makes no branch, and returns undefined.
 */
export async function commitEdits(
  rootDir: string,
  edits: readonly FileEdit[],
  {branch, message}: CommitOptions,
): Promise<Commit | undefined> {
  await refuseHalfWritten(rootDir)
  return uninterrupted(() => {
    const targets = targetsOf(edits)
    if (targets.length === 0) return undefined
    const git = repositoryFor(rootDir, branch)
    const committed = committedFiles(git)
    refuseUncommittable(git, targets, committed)

    // The commit is made first, so that whatever git objects to is known before a file changes.
    const entries = targets.map((target) => indexEntry(git, target, committed)).join('')
    const id = commitOf(git, entries, message)
    const from = git.ask(['symbolic-ref', '--short', 'HEAD']) ?? git.run(['rev-parse', 'HEAD'])
    const ref = `refs/heads/${branch}`
    git.run(['update-ref', '-m', 'azshift', ref, id, ''])
    try {
      writeTargets(rootDir, targets)
    } catch (error) {
      git.run(['update-ref', '-d', ref, id])
      throw error
    }
    // `git switch -` looks for these words in the log.
    git.run(['symbolic-ref', '-m', `checkout: moving from ${from} to ${branch}`, 'HEAD', ref], {insist: true})
    git.run(['update-index', '-z', '--index-info'], {input: entries, insist: true})
    git.ask(['update-index', '-q', '--refresh'])
    tell({kind: 'committed', branch, id})
    return {branch, id}
  })
}

/** Stores the file as `git add` would, through its filters, and returns its line for `update-index`. */
function indexEntry(git: Git, {path, after}: TargetFile, committed: ReadonlyMap<string, Blob>): string {
  const name = pathInRepository(git, path)
  const blob = git.run(['hash-object', '-w', '--stdin', `--path=${name}`], {input: after ?? ''})
  return `${after ? (committed.get(name)?.mode ?? '100644') : '0'} ${blob}\t${name}\0`
}

/** Built in an index of its own and with no hooks, so that neither what is staged nor a hook can add to it. */
function commitOf(git: Git, entries: string, message: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'azshift-index-'))
  const env = {GIT_INDEX_FILE: join(folder, 'index')}
  try {
    git.run(['read-tree', 'HEAD'], {env})
    git.run(['update-index', '-z', '--index-info'], {env, input: entries})
    const tree = git.run(['write-tree'], {env})
    const sign = git.ask(['config', '--bool', 'commit.gpgSign']) === 'true' ? ['-S'] : []
    return git.run(['commit-tree', ...sign, '-p', 'HEAD', tree], {input: `${message.trimEnd()}\n`})
  } finally {
    rmSync(folder, {recursive: true, force: true})
  }
}
