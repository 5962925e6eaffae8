import {z} from 'zod'

import {decodeText} from '../../model/files/decode-text.js'
import {YamlDocument, type YamlKind} from '../../model/files/yaml-document.js'
import {readDocument} from '../../model/json/json-document.js'
import {ACCEPTABLE_FINDINGS} from '../../verify/accept/acceptance.js'
import {GRADES} from '../../verify/verdict.js'

export const CONFIG_VERSION = 1

const text = z.string().min(1)
const texts = (description: string) => z.array(text).optional().describe(description)

const stateSettings = {
  varFiles: texts('Files of input variables.'),
  vars: z
    .record(z.string().regex(/^[^=\s]+$/), z.json())
    .optional()
    .describe('Input variables, by name.'),
  backendConfig: texts('Passed to init: each a file, or KEY=VALUE.'),
  state: text.optional().describe("A state file to read in place of the root's backend."),
  map: text.optional().describe('A map file, as for --map.'),
  plan: text.optional().describe('A saved plan, as JSON, for the generate and verify steps.'),
  unsuppressedPlan: text.optional().describe('The same plan, saved with ARM_IGNORE_NO_OP_CHANGES=false.'),
  baseline: text.optional().describe('A saved plan of the old code.'),
  allow: z.enum(GRADES).optional().describe('The worst grade that passes.'),
  accept: z.array(z.enum(ACCEPTABLE_FINDINGS)).optional().describe('Accepts every finding of these codes.'),
}

const workspace = z.strictObject({name: text, ...stateSettings})

const workspaces = z
  .array(z.union([text, workspace]))
  .min(1)
  .refine((all) => new Set(all.map(nameOf)).size === all.length, 'A workspace is listed twice')
  .optional()
  .describe('By default, every workspace that has a state.')

const state = z.strictObject({
  name: text.describe('What reports call it, and what {state} stands for.'),
  workspace: text.optional().describe('By default, default.'),
  ...stateSettings,
})

const states = z
  .array(z.union([text, state]))
  .min(1)
  .refine((all) => new Set(all.map(nameOf)).size === all.length, 'A state is listed twice')
  .optional()
  .describe('In place of workspaces: states that differ by backend configuration, state file or workspace.')

const shape = {...stateSettings, workspaces, states}

const listsOnce = (given: {states?: unknown; workspaces?: unknown}): boolean => !given.states || !given.workspaces
const LISTS_TWICE = {path: ['states'], message: 'Give states or workspaces, not both'}

const settings = z.strictObject(shape).refine(listsOnce, LISTS_TWICE)

const root = z
  .strictObject({
    dir: text.describe('A root, a folder to search, or a glob, from the folder of this file.'),
    ...shape,
  })
  .refine(listsOnce, LISTS_TWICE)

const config = z
  .strictObject({
    $schema: z.string().optional(),
    version: z.literal(CONFIG_VERSION),
    defaults: settings.optional().describe('Settings for every root.'),
    roots: z.array(z.union([text, root])).min(1),
    exclude: texts('Folders or globs to leave out.'),
  })
  .meta({
    title: 'azshift batch',
    description: 'A path in a setting starts at the root that it is for, and may hold {state} and {workspace}.',
  })

export type BatchConfig = z.infer<typeof config>
export type RootSettings = z.infer<typeof settings>
export type StateSettings = Omit<RootSettings, 'states' | 'workspaces'>

export function nameOf(entry: string | {name: string}): string {
  return typeof entry === 'string' ? entry : entry.name
}

/** What schemas/batch.schema.json holds. */
export function configJsonSchema(): object {
  return z.toJSONSchema(config, {target: 'draft-7', reused: 'ref'})
}

const KIND: YamlKind = {
  noun: 'config',
  version: CONFIG_VERSION,
  codes: {invalid: 'config-invalid', version: 'config-version'},
  remedy: 'docs/batch.md lists the settings.',
}

/** Reads YAML, and so JSON too. */
export async function readBatchConfig(file: string): Promise<BatchConfig> {
  const bytes = await readDocument(file, {noun: 'config', remedy: 'Check the path.'})
  return new YamlDocument(decodeText(bytes), file, KIND).read(config)
}
