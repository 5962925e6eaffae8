import {mkdirSync} from 'node:fs'
import {availableParallelism} from 'node:os'
import {basename, join, resolve} from 'node:path'

import pLimit from 'p-limit'

import type {Module} from '../../config/module-tree.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {worstOutcome} from '../../model/run/outcome.js'
import type {Progress} from '../../model/run/progress.js'
import {unexercised} from '../../rehearse/coverage.js'
import {createPrivateFolder} from '../../terraform/private-folder.js'
import {usesProviderCache} from '../../terraform/provider-cache.js'
import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import {hasConsumers} from '../convert/consumers.js'
import {convert, type ConvertResult} from '../convert/convert.js'
import type {MigrateSettings} from '../migrate.js'
import type {RootOptions} from '../root/options.js'
import {Root} from '../root/root.js'
import {requireCode} from '../root/settings.js'
import {checkVars, locate} from '../root/variables.js'
import {refuseSystemTrust} from './environment.js'
import {keep, openKeepFolder} from './keep.js'
import type {Rehearsed, Script} from './rehearsal.js'
import type {RehearseResult} from './result.js'
import {copyOfModule, type RootToRehearse} from './subjects.js'

export interface RehearseOptions
  extends Omit<MigrateSettings, 'baseline'>, Omit<RootOptions, 'backendConfig' | 'state' | 'workspace'> {
  /** Of a module, the folders of `examples` to rehearse; all by default. */
  readonly examples?: readonly string[]
  /** A new or empty folder, which gets the sealed code, the states and the emulator's resources. */
  readonly keep?: string
}

/** Each holds a few providers in memory. */
const MOST_AT_ONCE = 4

/**
 * Deploys the old code on an emulator of Azure, migrates it there, and grades the result. It reads no state, writes
 * nothing in `dir`, and after `init` reaches nothing but the emulator.
 */
export async function rehearse(options: RehearseOptions): Promise<RehearseResult> {
  refuseSystemTrust()
  // A caller in JavaScript may pass the options of another command whole.
  const given = {...options, baseline: undefined, backendConfig: undefined, state: undefined, workspace: 'default'}
  refuseUnit(given.dir)
  const root = new Root(given)
  const tree = requireCode(await root.config())
  const isModule = hasConsumers({root, tree, state: undefined})
  if (!isModule && options.examples?.length) {
    const message = 'This folder is a root, so it is rehearsed itself, and no example is.'
    throw new AzshiftError({code: 'no-example', message, remedy: 'Leave out --example.'})
  }
  // Paths are read from where the user stands or from DIR, and not from each example.
  const varFiles = (options.varFiles ?? []).map((file) => locate(file, root.dir))
  checkVars(options.vars)
  if (options.keep !== undefined) openKeepFolder(options.keep)

  const folder = createPrivateFolder()
  try {
    const shared = {...given, varFiles, env: {...sharedCache(given, folder.path), ...options.env}}
    if (isModule) return await rehearseModule(tree.root.module, shared, folder.path)
    const one = await rehearseRoot({name: '.', options: shared, settings: shared})
    if (options.keep !== undefined) keep(options.keep, one.remains)
    return resultOf('root', [one], one.convert, options)
  } finally {
    folder.remove()
  }
}

function refuseUnit(dir: string): void {
  if (unitConfigIn(dir) === undefined) return
  throw new AzshiftError({
    code: 'unit-not-rehearsed',
    message:
      'A Terragrunt unit cannot be sealed off: its inputs come from real states, and from commands that it runs.',
    remedy:
      "Rehearse the folder of its source, with the unit's inputs as --var. azshift migrate --dry-run plans the unit itself.",
    place: {file: dir},
  })
}

/** The emulator is loaded only now, since the library exports this file. */
const rehearseRoot = async (script: Script): Promise<Rehearsed> => (await import('./rehearsal.js')).rehearseRoot(script)

/** So that a provider is fetched once, however many examples need it. */
function sharedCache({env}: RehearseOptions, folder: string): Record<string, string> {
  if (usesProviderCache({...process.env, ...env})) return {}
  mkdirSync(join(folder, 'providers'))
  return {TF_PLUGIN_CACHE_DIR: join(folder, 'providers')}
}

async function rehearseModule(module: Module, options: RehearseOptions, folder: string): Promise<RehearseResult> {
  const copy = await copyOfModule(module, options.examples ?? [], folder)
  const unmasked = <Value>(value: Value): Value => JSON.parse(copy.unmask(JSON.stringify(value))) as Value
  try {
    const varsOf = await varsBySubject(copy.subjects, options.vars ?? [])
    options.progress?.step('Converting the module')
    const converted = await convert({...options, dir: copy.dir, dryRun: true, branch: undefined})
    // UPGRADE.md announces these two to every consumer.
    const settings = {
      ...options,
      allow: options.allow ?? 'rewrite',
      accept: [...(options.accept ?? []), 'safeguard-lost' as const],
    }
    const limit = pLimit(Math.min(availableParallelism(), MOST_AT_ONCE))
    const settled = await Promise.allSettled(
      copy.subjects.map((subject) =>
        limit(async () => {
          const {name, dir, varFiles} = subject
          const own = {dir, vars: varsOf.get(subject), varFiles: [...varFiles, ...(options.varFiles ?? [])]}
          const progress = options.progress && prefixed(options.progress, name)
          const one = await rehearseRoot({name, options: {...settings, ...own, progress}, settings, converted})
          if (options.keep !== undefined) keep(join(options.keep, basename(dir)), one.remains)
          return one
        }),
      ),
    )
    const all = settled.map((one) => (one.status === 'fulfilled' ? one.value : raise(one.reason)))
    return unmasked({...resultOf('module', all, converted, options), diagnostics: converted.diagnostics})
  } catch (error) {
    throw error instanceof AzshiftError ? new AzshiftError(unmasked(error.diagnostics), {cause: error}) : error
  }
}

function raise(error: unknown): never {
  throw error
}

const prefixed = (progress: Progress, name: string): Progress => ({
  step: (title) => progress.step(`${name}: ${title}`),
  update: (detail) => progress.update(`${name}: ${detail}`),
})

/** Terraform refuses a `-var` that the root does not declare, so each example gets its own. */
async function varsBySubject(
  subjects: readonly RootToRehearse[],
  vars: readonly string[],
): Promise<Map<RootToRehearse, string[]>> {
  const nameOf = (assignment: string): string => assignment.split('=')[0] ?? ''
  const taken = new Map<RootToRehearse, string[]>()
  for (const subject of subjects) {
    const declared = vars.length > 0 ? (await new Root({dir: subject.dir}).config()).root.module.variables : new Map()
    taken.set(
      subject,
      vars.filter((one) => declared.has(nameOf(one))),
    )
  }
  const idle = vars.filter((one) => ![...taken.values()].flat().includes(one)).map(nameOf)
  if (idle.length === 0) return taken
  const message = `--var sets ${idle.join(' and ')}, which ${subjects.map(({name}) => name).join(', ')} does not declare.`
  throw new AzshiftError({code: 'invalid-variable', message, remedy: 'Correct its name, or leave it out.'})
}

function resultOf(
  subject: RehearseResult['subject'],
  all: readonly Rehearsed[],
  conversion: Pick<ConvertResult, 'converted' | 'repository' | 'stayed'> | undefined,
  options: RehearseOptions,
): RehearseResult {
  const examples = (conversion?.repository?.folders ?? [])
    .filter(({kind}) => kind !== 'submodule')
    .map(({path}) => path)
  const own = <Block extends {folder?: string}>(blocks: readonly Block[] = []): Block[] =>
    blocks.filter(({folder}) => folder === undefined || !examples.includes(folder))
  const converted = own(conversion?.converted)
  const rehearsals = all.map(({rehearsal}) => rehearsal)
  const hasRunNothing = rehearsals.every(({stoppedAt}) => stoppedAt === 'prepare')
  const deployed = all.flatMap((one) => (one.rehearsal.status === 'not-rehearsed' ? [] : (one.deployed ?? [])))
  return {
    outcome: hasRunNothing ? 'failed' : worstOutcome(all.map(({outcome}) => outcome)),
    subject,
    rehearsals,
    converted,
    stayed: own(conversion?.stayed),
    notProved: {...unexercised(converted, deployed), types: [...new Set(all.flatMap((one) => one.plainTypes))].sort()},
    kept: options.keep && resolve(options.keep),
    diagnostics: [],
  }
}
