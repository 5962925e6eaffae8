import {createHash} from 'node:crypto'
import {realpathSync} from 'node:fs'
import {dirname, relative, resolve, sep} from 'node:path'

import {compare} from '../../model/collections/ordering.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {isWithin} from '../../model/files/is-within.js'
import type {BatchConfig, RootSettings} from './config.js'
import {Discovery, foldersMatching, withoutModules} from './discover.js'
import {dealt, groupsOf} from './groups.js'
import {GROUP_STEPS, type StepName} from './result.js'
import type {Folder} from './survey.js'

export interface SelectionOptions {
  /** Roots, folders to search, or globs. Beside a config, they narrow its roots. By default, the working folder. */
  readonly roots?: readonly string[]
  /** A config file. */
  readonly config?: string
  /** Folders or globs to leave out. */
  readonly exclude?: readonly string[]
  /** `migrate` by default. */
  readonly step?: StepName
  /** Added to the environment of every Terraform and Terragrunt run. */
  readonly env?: Readonly<Record<string, string>>
}

export interface BatchRoot extends Folder {
  /** Its path from the base, which is the same on every machine. */
  readonly name: string
  /** From the config, most general first. */
  readonly settings: readonly RootSettings[]
}

export interface RootSelection {
  /** The config's folder, or else the working folder. */
  readonly base: string
  /** Roots that must be run together, and so on one shard. */
  readonly groups: readonly (readonly BatchRoot[])[]
  /** Equal for two runs that found the same roots in the same groups. */
  readonly digest: string
}

export async function selectRoots(options: SelectionOptions): Promise<RootSelection> {
  const {roots: named = [], config: file, step = 'migrate'} = options
  const config = file === undefined ? undefined : await (await import('./config.js')).readBatchConfig(file)
  const here = process.cwd()
  const base = realpathSync.native(file === undefined ? here : dirname(resolve(file)))
  const found = await rootsOf(config ?? {version: 1, roots: named.length > 0 ? [...named] : ['.']}, base, options)

  const wanted = config && named.length > 0 ? await matching(named, here) : undefined
  const unwanted = [...(await matching(config?.exclude, base)), ...(await matching(options.exclude, here))]
  const holds = (tops: readonly string[], dir: string): boolean => tops.some((top) => isWithin(top, dir))
  const roots = found.filter(({dir}) => (!wanted || holds(wanted, dir)) && !holds(unwanted, dir))
  if (roots.length === 0) {
    const remedy = 'A root has a backend, a state, a provider block or a terragrunt.hcl.\nName any other by its path.'
    throw new AzshiftError({code: 'no-roots', message: 'No root module was found.', remedy})
  }

  const groups = GROUP_STEPS.includes(step) ? groupsOf(roots) : roots.map((root) => [root])
  const names = JSON.stringify(groups.map((group) => group.map(({name}) => name)))
  return {base, groups, digest: createHash('sha256').update(names).digest('hex').slice(0, 16)}
}

async function matching(patterns: readonly string[] | undefined, base: string): Promise<string[]> {
  return (await Promise.all((patterns ?? []).map((pattern) => foldersMatching(pattern, base)))).flat()
}

/** A root that several entries name takes the settings of each, in their order. */
async function rootsOf(
  {roots: entries, defaults = {}}: BatchConfig,
  base: string,
  {env}: SelectionOptions,
): Promise<BatchRoot[]> {
  const discovery = new Discovery(env)
  const found = new Map<Folder, RootSettings[]>()
  for (const entry of entries) {
    const {dir, ...settings} = typeof entry === 'string' ? {dir: entry} : entry
    for (const folder of await discovery.roots(dir, base)) found.set(folder, [...(found.get(folder) ?? []), settings])
  }
  return withoutModules([...found.keys()])
    .map((folder) => ({...folder, name: nameIn(base, folder.dir), settings: [defaults, ...(found.get(folder) ?? [])]}))
    .sort((a, b) => compare(a.name, b.name))
}

export function nameIn(base: string, path: string): string {
  return relative(base, path).replaceAll(sep, '/') || '.'
}

export interface RootList {
  readonly outcome: 'done'
  readonly roots: readonly string[]
  /** None is empty, so there may be fewer than were asked for. */
  readonly shards: readonly {readonly shard: string; readonly roots: readonly string[]}[]
}

/** GitHub Actions runs no larger matrix. */
const MOST_SHARDS = 256

/** The roots, and the shards that they would fall in. Reads no state, and runs no Terraform. */
export async function listRoots(options: SelectionOptions & {readonly shards?: number}): Promise<RootList> {
  const {groups} = await selectRoots(options)
  const namesOf = (some: RootSelection['groups']): string[] =>
    some.flatMap((group) => group.map(({name}) => name)).sort()
  const hands = dealt(groups, options.shards ?? MOST_SHARDS)
  const shards = hands.map((hand, at) => ({shard: `${at + 1}/${hands.length}`, roots: namesOf(hand)}))
  return {outcome: 'done', roots: namesOf(groups), shards}
}
