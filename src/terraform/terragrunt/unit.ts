import {existsSync} from 'node:fs'
import {isAbsolute, join, normalize, relative, resolve} from 'node:path'

import {globSync} from 'tinyglobby'

import {isWithin} from '../../model/files/is-within.js'
import {isJsonList, isJsonObject, type Json} from '../../model/json/json.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {shellWord} from '../../model/text/shell-word.js'
import {optionValues} from '../cli-args.js'
import type {Environment} from '../process.js'
import {unitConfigIn} from './folders.js'
import type {RemoteState, Rendered} from './rendered.js'

export interface GeneratedFile {
  /** Undefined for a file that Terragrunt takes away. */
  readonly text: string | undefined
  /** The `generate` block that gives it, and the file that has the block. */
  readonly block?: {readonly label: string; readonly file: string | undefined}
}

/** A Terragrunt unit, as Terraform meets it: its source, then its own files, then the generated ones, in one folder. */
export interface Unit {
  /** Absolute, with links resolved, as is the next. */
  readonly dir: string
  /** `dir` itself for a unit with no source. */
  readonly sourceDir: string
  readonly isDownloaded: boolean
  /** Whether azshift can add to its configuration, which it cannot to one in JSON. */
  readonly isEditable: boolean
  /** The unit's files that are copied over its source, from `dir`. */
  readonly copied: readonly string[]
  /** By their paths in the working folder. */
  readonly generated: ReadonlyMap<string, GeneratedFile>
  /** The folders of the units that it must come after. */
  readonly dependencies: readonly string[]
  readonly inputs: Readonly<Record<string, Json>>
  /** What Terragrunt adds to the environment of a plan: the inputs, and what `extra_arguments` give. */
  readonly env: Readonly<Record<string, string>>
  /** For `init`: each a file, or `KEY=VALUE`. */
  readonly backendConfig: readonly string[]
  /** The Terraform or OpenTofu that Terragrunt is told to run, if it is told. */
  readonly binary: string | undefined
}

type Place = Pick<Unit, 'dependencies' | 'dir' | 'isDownloaded' | 'sourceDir'>

/** Terraform cannot be given a null through the environment. */
const NULL_INPUTS = '.terragrunt-null-vars.auto.tfvars.json'

export function unitOf(config: Rendered, place: Place, env: Environment): Unit {
  const inputs = Object.fromEntries(Object.entries(config.inputs).map(([name, {value}]) => [name, value]))
  const copied = place.sourceDir === place.dir ? [] : copiedFiles(config, place.dir)
  const generated = generatedFiles(config, place, copied)
  const nulls = Object.entries(inputs).filter(([, value]) => value === null)
  if (nulls.length > 0) generated.set(NULL_INPUTS, {text: JSON.stringify(Object.fromEntries(nulls))})

  const variables = Object.entries(inputs)
    .filter(([name, value]) => value !== null && env[`TF_VAR_${name}`] === undefined)
    .map(([name, value]) => [`TF_VAR_${name}`, typeof value === 'string' ? value : hclText(value)])
  const init = extrasFor('init', config, place)
  const plan = extrasFor('plan', config, place)
  const added = {...init.env, ...plan.env}
  const planArgs = [added.TF_CLI_ARGS_plan ?? env.TF_CLI_ARGS_plan ?? [], plan.args.map(shellWord)].flat().join(' ')
  const settings = optionValues(init.args, 'backend-config').map((one) =>
    one.includes('=') ? one : inUnit(one, place),
  )
  return {
    ...place,
    isEditable: unitConfigIn(place.dir)?.endsWith('.hcl') ?? false,
    copied,
    generated,
    inputs,
    env: {...Object.fromEntries(variables), ...added, ...(planArgs && {TF_CLI_ARGS_plan: planArgs})},
    backendConfig: [...settings, ...backendArguments(config.remote_state?.value)],
    binary: env.TG_TF_PATH || config.terraform_binary?.value || undefined,
  }
}

function copiedFiles({terraform}: Rendered, cwd: string): string[] {
  const {include_in_copy: hidden = [], exclude_from_copy: excluded = []} = terraform?.value ?? {}
  const ignore = [...excluded, '**/node_modules/**', '**/*.tfstate*', '**/terraform.tfstate.d/**']
  return globSync(['**/*', ...hidden], {cwd, ignore}).sort()
}

function generatedFiles(config: Rendered, place: Place, copied: readonly string[]): Map<string, GeneratedFile> {
  const excluded = place.isDownloaded ? [] : (config.terraform?.value?.exclude_from_copy ?? [])
  const left = globSync(excluded, {cwd: place.sourceDir}).filter((name) => !copied.includes(name))
  const files = new Map<string, GeneratedFile>(left.map((name) => [name, {text: undefined}]))
  const add = (path: string, ifExists: string, file: GeneratedFile): void => {
    // One that is written beside terragrunt.hcl is copied from there by the next run. Any other is not the unit's code.
    if (isAbsolute(path) && !isWithin(place.dir, path)) return
    const name = isAbsolute(path) ? relative(place.dir, path) : normalize(path)
    const isThere = files.has(name)
      ? files.get(name)?.text !== undefined
      : copied.includes(name) || existsSync(join(place.sourceDir, name))
    if (!isThere || ifExists !== 'skip') files.set(name, file)
  }
  for (const [label, {value, metadata}] of Object.entries(config.generate)) {
    const {path, contents, disable, if_exists: ifExists, if_disabled: ifDisabled} = value
    if (!disable) add(path, ifExists, {text: contents, block: {label, file: metadata?.found_in_file}})
    else if (ifDisabled === 'remove') add(path, 'overwrite', {text: undefined})
  }
  const state = config.remote_state?.value
  if (state?.generate) add(state.generate.path, state.generate.if_exists, {text: backendCode(state)})
  return files
}

/** What tells Terragrunt how to make a bucket, and means nothing to the backend. */
const BOOTSTRAP_SETTINGS: Readonly<Record<string, RegExp>> = {
  s3: /_tags$|^(accesslogging_|bucket_sse_|disable_aws_|disable_bucket_|enable_lock_table_|skip_accesslogging_|skip_bucket_)/,
  gcs: /^(project|location|gcs_bucket_labels|skip_bucket_\w+|enable_bucket_policy_only)$/,
}

function backendSettings({backend, config}: RemoteState): [string, Json][] {
  return Object.entries(config).filter(([name, value]) => value !== null && !BOOTSTRAP_SETTINGS[backend]?.test(name))
}

function backendArguments(state: RemoteState | null | undefined): string[] {
  if (!state || state.generate) return []
  return backendSettings(state).map(([name, value]) => `${name}=${typeof value === 'string' ? value : hclText(value)}`)
}

function backendCode(state: RemoteState): string {
  const lines = (settings: readonly [string, Json][]): string =>
    settings.map(([name, value]) => `${name} = ${hclText(value)}\n`).join('')
  const {key_provider: provider, ...key} = state.encryption
  const encryption =
    typeof provider === 'string'
      ? `encryption {
key_provider ${quoteHcl(provider)} "default" {\n${lines(Object.entries(key).filter(([, value]) => Boolean(value)))}}
method "aes_gcm" "default" {\nkeys = key_provider.${provider}.default\n}
state {\nmethod = method.aes_gcm.default\n}
plan {\nmethod = method.aes_gcm.default\n}
}\n`
      : ''
  return `terraform {\nbackend ${quoteHcl(state.backend)} {\n${lines(backendSettings(state))}}\n${encryption}}\n`
}

function extrasFor(
  command: string,
  {terraform}: Rendered,
  place: Place,
): {args: string[]; env: Record<string, string>} {
  const blocks = Object.values(terraform?.value?.extra_arguments ?? {}).filter(({commands}) =>
    commands.includes(command),
  )
  const args = blocks.flatMap((block) => {
    const optional = block.optional_var_files.filter((file) => existsSync(inUnit(file, place)))
    const files = [...block.required_var_files, ...optional].map((file) => `-var-file=${file}`)
    return [...block.arguments, ...files]
  })
  return {
    args: args.map((arg) => arg.replace(/(?<=^--?var-file=).+/s, (file) => inUnit(file, place))),
    env: Object.fromEntries(blocks.flatMap(({env_vars: env}) => Object.entries(env))),
  }
}

/** Where a file of the working folder comes from. A generated one has no other place, and keeps its name. */
function inUnit(file: string, {dir, sourceDir}: Place): string {
  return [resolve(dir, file), resolve(sourceDir, file)].find((path) => existsSync(path)) ?? file
}

function hclText(value: Json | undefined): string {
  if (typeof value === 'string') return quoteHcl(value)
  if (isJsonList(value)) return `[${value.map(hclText).join(', ')}]`
  if (!isJsonObject(value)) return JSON.stringify(value ?? null)
  const items = Object.entries(value).map(([key, item]) => `${quoteHcl(key)}: ${hclText(item)}`)
  return `{${items.join(', ')}}`
}
