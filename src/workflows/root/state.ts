import {existsSync, readdirSync} from 'node:fs'
import {basename, dirname, join, resolve} from 'node:path'

import type {Module} from '../../config/module-tree.js'
import {stringArgument} from '../../hcl/syntax.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {isJsonObject, type JsonObject} from '../../model/json/json.js'
import {parseJsonDocument} from '../../model/json/json-document.js'
import {PULL_STATE} from '../../state/format.js'
import {initialisedBackend} from '../../terraform/data-dir.js'
import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import type {RootOptions} from './options.js'
import {backendOf} from './settings.js'

export const EMPTY_STATE = JSON.stringify({
  version: 4,
  terraform_version: '1.7.0',
  serial: 0,
  lineage: '',
  resources: [],
})

/** A state's bytes, in the clear. */
export interface StateBytes {
  readonly name: string
  readonly bytes: Uint8Array
}

export interface StatePlace {
  readonly dir: string
  readonly dataDir: string | undefined
  readonly workspace: string
  readonly options: RootOptions
  /** Undefined when the root is known to set no backend. */
  readonly module: Module | undefined
}

/** The file in which a local backend keeps the workspace's state; undefined for any other backend. */
export function localStatePath({dir, dataDir, workspace, options, module}: StatePlace): string | undefined {
  const backend = module && backendOf(module)
  if (backend && backend.type !== 'local') return undefined
  // Only Terraform reads a file of backend settings.
  if (backend && options.backendConfig?.some((config) => !config.includes('='))) return undefined

  const initialised = dataDir === undefined ? undefined : initialisedBackend(dataDir)
  const setting = (name: string): string | undefined => {
    if (!backend) return undefined
    const given = options.backendConfig?.findLast((config) => config.startsWith(`${name}=`))?.slice(name.length + 1)
    const noted = initialised?.type === 'local' ? initialised.config[name] : undefined
    return given ?? (typeof noted === 'string' ? noted : stringArgument(backend.block, name))
  }
  return workspace === 'default'
    ? resolve(dir, setting('path') ?? 'terraform.tfstate')
    : resolve(dir, setting('workspace_dir') ?? 'terraform.tfstate.d', workspace, 'terraform.tfstate')
}

export function localWorkspaces(workspaceDir: string): string[] {
  const entries = existsSync(workspaceDir) ? readdirSync(workspaceDir, {withFileTypes: true}) : []
  return [
    'default',
    ...entries
      .filter((entry) => entry.isDirectory())
      .map(({name}) => name)
      .sort(),
  ]
}

/** An apply may be half way through a locked state, and a proof against that is worth nothing. */
export function refuseIfLocked(path: string): void {
  const lock = join(dirname(path), `.${basename(path)}.lock.info`)
  if (!existsSync(lock)) return
  throw new AzshiftError({
    code: 'state-locked',
    message: 'The state is locked by another Terraform run.',
    remedy: 'Wait for that run to end. If none is running, delete this file.',
    place: {file: lock},
  })
}

/** A state's outputs, as `terraform output -json` prints them. */
export function outputsIn({bytes, name}: StateBytes): JsonObject {
  const state = parseJsonDocument(bytes, name, {noun: 'state', remedy: PULL_STATE})
  return isJsonObject(state) && isJsonObject(state.outputs) ? state.outputs : {}
}

export function isEncrypted(bytes: Uint8Array): boolean {
  const tail = new TextDecoder().decode(bytes.subarray(-200))
  return /"encryption_version"\s*:\s*"\w+"\s*\}\s*$/.test(tail)
}

export function noState(dir: string, workspace: string): AzshiftError {
  const remedy = unitConfigIn(dir)
    ? 'If `terragrunt state pull` prints one here, pipe it into `--state -`.'
    : 'Name the root module as DIR, another workspace with --workspace, or a state file with --state.'
  const message = workspace === 'default' ? 'This root has no state.' : `Workspace "${workspace}" has no state.`
  return new AzshiftError({code: 'no-state', message, remedy, place: {file: dir}})
}
