import {z} from 'zod'

import type {Json} from '../../model/json/json.js'

/** With `--with-metadata`, each setting comes with the file that has it. */
const found = <Value extends z.ZodType>(value: Value) =>
  z.object({value, metadata: z.object({found_in_file: z.string().optional()}).nullish()})

const named = <Value extends z.ZodType>(value: Value) =>
  z
    .record(z.string(), value)
    .nullish()
    .transform((all) => all ?? {})

const texts = z
  .array(z.string())
  .nullish()
  .transform((all) => all ?? [])

const json = z.custom<Json>()
const hooks = named(z.object({commands: texts}))

const generate = z.object({
  path: z.string(),
  contents: z.string(),
  if_exists: z.string(),
  if_disabled: z.string().nullish(),
  disable: z.boolean().nullish(),
})

const terraform = z.object({
  source: z.string().nullish(),
  include_in_copy: texts,
  exclude_from_copy: texts,
  before_hook: hooks,
  after_hook: hooks,
  extra_arguments: named(
    z.object({
      commands: texts,
      arguments: texts,
      required_var_files: texts,
      optional_var_files: texts,
      env_vars: named(z.string()),
    }),
  ),
})

const remoteState = z.object({
  backend: z.string(),
  config: named(json),
  encryption: named(json),
  generate: z.object({path: z.string(), if_exists: z.string()}).nullish(),
})

/** What azshift reads of `terragrunt render --json --with-metadata`. */
export const RENDERED = z.object({
  generate: named(found(generate)),
  inputs: named(found(json)),
  remote_state: found(remoteState.nullish()).nullish(),
  terraform: found(terraform.nullish()).nullish(),
  terraform_binary: found(z.string().nullish()).nullish(),
})

export type Rendered = z.infer<typeof RENDERED>
export type RemoteState = z.infer<typeof remoteState>
