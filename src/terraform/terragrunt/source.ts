import {mkdirSync, realpathSync, statSync, writeFileSync} from 'node:fs'
import {join, resolve} from 'node:path'

import {AzshiftError} from '../../model/diagnostic.js'
import type {Product} from '../../model/run/product.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import type {Runner} from '../process.js'
import {errorText, logOf, runTerragrunt} from './program.js'
import type {Rendered} from './rendered.js'
import {StandIn} from './stand-in.js'

export const sourceOf = ({terraform}: Rendered): string => terraform?.value?.source || '.'

/** The folder that a unit's source names, if it is one on this machine. */
export function localSource(dir: string, source: string): string | undefined {
  const path = resolve(dir, source.replace(/^file:\/\//, '').replace(/\?.*/, ''))
  try {
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined
  } catch {
    return undefined
  }
}

export interface SourceDownload {
  readonly runner: Runner
  /** The unit. */
  readonly dir: string
  readonly source: string
  readonly scratchDir: string
  /** It decides which registry a `tfr:///` source means. */
  readonly product: Product
  readonly scrub: (text: string) => string
}

const PRINT_FOLDER = 'console.log(process.cwd())'

/** Has Terragrunt fetch a source, for a unit that has nothing else, and so no hook. Returns the module's folder. */
export async function download({runner, dir, source, scratchDir, product, scrub}: SourceDownload): Promise<string> {
  const cwd = join(scratchDir, 'unit')
  mkdirSync(cwd)
  const anchored = /^\.\.?[/\\]/.test(source) ? `${dir}/${source}` : source
  writeFileSync(join(cwd, 'terragrunt.hcl'), `terraform {\n  source = ${quoteHcl(anchored)}\n}\n`)
  const registry = product === 'OpenTofu' ? 'registry.opentofu.org' : 'registry.terraform.io'
  const result = await runTerragrunt(
    {...runner, env: {TG_TF_DEFAULT_REGISTRY_HOST: registry, ...runner.env, NODE_OPTIONS: ''}},
    ['exec', '--in-download-dir', '--', process.execPath, '--eval', PRINT_FOLDER],
    {cwd, cacheDir: join(scratchDir, 'cache'), standIn: new StandIn(scratchDir, product)},
  )
  const folder = new TextDecoder().decode(result.stdout).trim().split('\n').at(-1)
  if (result.ok && folder) return folder
  const errors = logOf(result).filter(({level}) => level === 'error')
  throw new AzshiftError({
    code: 'terragrunt-failed',
    message: `Terragrunt could not fetch this unit's source.\n${errorText(errors, scrub)}`,
    remedy: 'Check terraform.source, and that terragrunt init works in the unit.',
    place: {file: dir},
  })
}
