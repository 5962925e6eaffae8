import {existsSync} from 'node:fs'
import {dirname, join, relative, resolve, sep} from 'node:path'

import {AzshiftError, type Problem} from '../model/diagnostic.js'
import type {DiagnosticCode} from '../model/diagnostic-codes.js'
import {isWithin} from '../model/files/is-within.js'
import {Git} from './git.js'
import {realPath, type TargetFile} from './target.js'

const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply']

/** The repository around a root, at its top, once it is known that the branch can be made there. */
export function repositoryFor(rootDir: string, branch: string): Git {
  const refusal = (code: DiagnosticCode, message: string, remedy: string): AzshiftError =>
    new AzshiftError({code, message, remedy, place: {file: rootDir}})

  const top = existsSync(rootDir) && new Git(rootDir).ask(['rev-parse', '--show-toplevel'])
  if (!top) throw refusal('no-repository', 'This folder is not in a git repository.', 'Leave out --branch.')
  const git = new Git(realPath(top))
  const gitDir = resolve(git.dir, git.run(['rev-parse', '--git-dir']))

  if (git.ask(['check-ref-format', '--branch', branch]) !== branch) {
    throw refusal('invalid-branch', `git does not take "${branch}" as a branch name.`, 'Choose another name.')
  }
  if (git.ask(['show-ref', '--verify', `refs/heads/${branch}`]) !== undefined) {
    throw refusal('branch-exists', `The branch ${branch} exists already.`, 'Choose another name, or delete it.')
  }
  if (git.ask(['rev-parse', '--verify', 'HEAD']) === undefined) {
    throw refusal('no-commit', 'The repository has no commit to branch from.', 'Commit the code first.')
  }
  if (UNFINISHED.some((name) => existsSync(join(gitDir, name)))) {
    throw refusal('git-busy', 'A merge, a rebase or the like is under way.', 'Finish it or abort it first.')
  }
  if (existsSync(join(gitDir, 'index.lock'))) {
    throw refusal('git-busy', 'Another git process holds the index.', 'Wait for it, or delete a stale index.lock.')
  }
  if (git.ask(['var', 'GIT_AUTHOR_IDENT']) === undefined || git.ask(['var', 'GIT_COMMITTER_IDENT']) === undefined) {
    throw refusal(
      'no-identity',
      'git does not know who is committing.',
      'Set user.name and user.email with git config.',
    )
  }
  return git
}

export function pathInRepository(git: Git, path: string): string {
  return relative(git.dir, path).replaceAll(sep, '/')
}

/** A file as git stores it. */
export interface Blob {
  readonly mode: string
  readonly id: string
}

/** The files of the last commit, by their paths in the repository. */
export function committedFiles(git: Git): Map<string, Blob> {
  const entries = git.run(['ls-tree', '-r', '-z', 'HEAD']).matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)
  return new Map([...entries].map(([, mode = '', id = '', name = '']) => [name, {mode, id}]))
}

/** Refuses any edit that would bring someone's uncommitted work into the commit, or that the commit could not hold. */
export function refuseUncommittable(
  git: Git,
  targets: readonly TargetFile[],
  committed: ReadonlyMap<string, Blob>,
): void {
  const status = git.run(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no'])
  const listed = new Set(status.split('\0').map((entry) => entry.slice(3)))
  // `git status` passes over files that are ignored, or marked as unchanged.
  const unwatched = new Set(
    [...git.run(['ls-files', '-v', '-z']).matchAll(/(?:^|\0)[^H] ([^\0]+)/g)].map(([, name]) => name),
  )
  const isClean = (name: string, before: Buffer | undefined): boolean => {
    const blob = committed.get(name)
    if (listed.has(name)) return false
    if (!before || !blob) return !before && !blob
    return !unwatched.has(name) || blob.id === git.run(['hash-object', '--', name])
  }

  const problems = targets.flatMap(({path, before}): Problem[] => {
    const place = {file: path}
    if (!isWithin(git.dir, path) || isInNestedRepository(git, dirname(path))) {
      const message = "The file is outside the root's repository, so one commit cannot hold every edit."
      return [{code: 'outside-repository', message, remedy: 'Leave out --branch, and commit in each.', place}]
    }
    if (isClean(pathInRepository(git, path), before)) return []
    const message = 'The file has uncommitted changes, which the commit would take along.'
    return [{code: 'uncommitted-changes', message, remedy: 'Commit or stash them, or leave out --branch.', place}]
  })
  if (problems.length > 0) throw new AzshiftError(problems)
}

function isInNestedRepository(git: Git, folder: string): boolean {
  return folder !== git.dir && (existsSync(join(folder, '.git')) || isInNestedRepository(git, dirname(folder)))
}
