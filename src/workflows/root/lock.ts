import {join} from 'node:path'

import type {ModuleTree} from '../../config/module-tree.js'
import {Git} from '../../edits/git.js'
import {AzshiftError, type Diagnostic} from '../../model/diagnostic.js'
import {combineEdits, type FileEdit} from '../../model/files/file-edit.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {environmentWith} from '../../model/run/environment.js'
import {commandOf} from '../../model/run/product.js'
import type {State} from '../../state/state.js'
import {LOCK_FILE, lockEntries, withoutProviders} from '../../terraform/lock-file.js'
import {type HashSource, isAzapiSource, pinsOtherVersions, updatedLock} from '../../terraform/lock-update.js'
import {hashesOf} from '../../terraform/provider-hashes.js'
import type {Root} from './root.js'
import {hasMissingModules} from './settings.js'

interface Edited {
  readonly edits: readonly FileEdit[]
  readonly diagnostics: readonly Diagnostic[]
}

/** A result whose edits also give a committed lock file the providers that its plan needed. */
export async function withLockUpdated<Result extends Edited>(
  root: Root,
  result: Result,
  pending: readonly FileEdit[] = [],
): Promise<Result> {
  const lock = root.sealing ? undefined : committedLock(root.dir)
  if (!lock) return result
  const {path, before} = lock
  const tree = await root.config(combineEdits(pending, result.edits))
  const planned = root.plannedLock(tree)
  if (planned === undefined) {
    const isLacking = uses(tree, 'azapi') && !lockEntries(before).some(({source}) => isAzapiSource(source))
    return isLacking ? {...result, diagnostics: [...result.diagnostics, notUpdated(path)]} : result
  }

  const {dir: rootDir, dataDir, options, usage} = root
  const runner = {env: environmentWith(options.env), usage, signal: options.signal}
  const binary = await root.binary()
  const source: HashSource = (provider, platform) => {
    options.progress?.update(`Locking providers for ${platform}`)
    return hashesOf(provider, platform, {binary, runner, rootDir, dataDir})
  }
  const {text, incomplete} = await updatedLock(before, planned, source)
  const isMended = ({code}: Diagnostic): boolean => code === 'lock-file-stale' && !pinsOtherVersions(text, planned)
  const program = commandOf(binary.product)
  return {
    ...result,
    edits: combineEdits(result.edits, [{path, before, after: text}]),
    diagnostics: [
      ...result.diagnostics.filter((one) => !isMended(one)),
      ...incomplete.map((provider): Diagnostic => {
        const message = `${provider} is added, but perhaps not for every platform that this file covers.`
        const remedy = `Run ${program} providers lock with a -platform for each, where their packages can be had.`
        return {severity: 'warning', code: 'lock-file-incomplete', message, remedy, place: {file: path}}
      }),
    ],
  }
}

/** Takes azurerm out of a committed lock file, unless the code or a state still makes `init` ask for it. */
export function lockWithoutAzurerm(dir: string, tree: ModuleTree, states: readonly State[]): FileEdit[] {
  const isStored = states.some(({instances}) => instances.some(({address}) => address.type.startsWith('azurerm_')))
  const lock = isStored || uses(tree, 'azurerm') || hasMissingModules(tree) ? undefined : committedLock(dir)
  if (!lock) return []
  const sources = lockEntries(lock.before).flatMap(({source}) => (source.endsWith('/hashicorp/azurerm') ? source : []))
  return combineEdits([{...lock, after: withoutProviders(lock.before, sources)}])
}

function uses({nodes}: ModuleTree, provider: string): boolean {
  return nodes.some(
    ({module: {requiredProviders, providers, resources}}) =>
      [...requiredProviders].some(([name, {source = name}]) => source.toLowerCase().split('/').at(-1) === provider) ||
      providers.some(({block}) => block.labels[0] === provider) ||
      [...resources.values()].some(({type}) => type.startsWith(`${provider}_`)),
  )
}

function notUpdated(file: string): Diagnostic {
  const message = 'The lock file lacks azapi, and a run that makes no plan cannot add it.'
  const remedy = 'Run azshift generate, which adds it for the platforms that the file covers.'
  return {severity: 'warning', code: 'lock-file-incomplete', message, remedy, place: {file}}
}

/** One that git does not track is one machine's own, and the next `init` there sees to it. */
function committedLock(dir: string): {path: string; before: string} | undefined {
  const path = join(dir, LOCK_FILE)
  const before = textIfAny(path)
  return before === undefined || isUntracked(dir) ? undefined : {path, before}
}

function isUntracked(dir: string): boolean {
  try {
    return new Git(dir).ask(['ls-files', '--', LOCK_FILE]) === ''
  } catch (error) {
    // With no git, as outside a repository, nothing says that it is not shared.
    if (error instanceof AzshiftError) return false
    throw error
  }
}
