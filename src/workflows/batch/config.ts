import {z} from 'zod'

import {AzshiftError, type Problem} from '../../model/diagnostic.js'
import {decodeText} from '../../model/files/decode-text.js'
import {readDocument} from '../../model/json/json-document.js'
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
}

const workspace = z.strictObject({name: text, ...stateSettings})

const workspaces = z
  .array(z.union([text, workspace]))
  .min(1)
  .refine((all) => new Set(all.map(nameOf)).size === all.length, 'A workspace is listed twice')
  .optional()
  .describe('By default, every workspace that has a state.')

const settings = z.strictObject({...stateSettings, workspaces})

const root = z.strictObject({
  dir: text.describe('A root, a folder to search, or a glob, from the folder of this file.'),
  ...settings.shape,
})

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
    description: 'A path in a setting starts at the root that it is for, and may hold {workspace}.',
  })

export type BatchConfig = z.infer<typeof config>
export type RootSettings = z.infer<typeof settings>
export type StateSettings = Omit<RootSettings, 'workspaces'>

export function nameOf(entry: string | {name: string}): string {
  return typeof entry === 'string' ? entry : entry.name
}

/** What schemas/batch.schema.json holds. */
export function configJsonSchema(): object {
  return z.toJSONSchema(config, {target: 'draft-7', reused: 'ref'})
}

/** Reads YAML, and so JSON too. */
export async function readBatchConfig(file: string): Promise<BatchConfig> {
  const [{LineCounter, isNode, parseDocument}, bytes] = await Promise.all([
    import('yaml'),
    readDocument(file, {noun: 'config', remedy: 'Check the path.'}),
  ])
  const lineCounter = new LineCounter()
  const document = parseDocument(decodeText(bytes), {lineCounter, prettyErrors: false})
  const problem = (message: string, offset: number, remedy: string): Problem => {
    const {line, col: column} = lineCounter.linePos(offset)
    return {code: 'config-invalid', message, remedy, place: {file, line, column}}
  }
  const offsetOf = (path: readonly PropertyKey[]): number => {
    const node = document.getIn(path, true)
    if (isNode(node)) return node.range?.[0] ?? 0
    return path.length > 0 ? offsetOf(path.slice(0, -1)) : 0
  }

  const [fault] = document.errors
  if (fault) throw new AzshiftError(problem(`${fault.message}.`, fault.pos[0], 'Correct its YAML or JSON.'))
  const version: unknown = document.get('version')
  if (typeof version === 'number' && version > CONFIG_VERSION) {
    const message = `This config is of version ${version}, and this azshift reads version ${CONFIG_VERSION}.`
    throw new AzshiftError({...problem(message, offsetOf(['version']), 'Upgrade azshift.'), code: 'config-version'})
  }
  const parsed = config.safeParse(document.toJS())
  if (parsed.success) return parsed.data
  const remedy = 'docs/batch.md lists the settings.'
  throw new AzshiftError(
    parsed.error.issues.flatMap(innermost).map(({path, message, keys = []}) => {
      return problem(`${z.core.toDotPath(path) || 'The config'}: ${message}.`, offsetOf([...path, ...keys]), remedy)
    }),
  )
}

interface Issue {
  readonly path: readonly PropertyKey[]
  readonly message: string
  readonly keys?: readonly string[]
}

/** Each union here is a name or an object, and it is the object's faults that help. */
function innermost(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code === 'unrecognized_keys') return [{...issue, keys: issue.keys.slice(0, 1)}]
  const inner = issue.code === 'invalid_union' ? (issue.errors.at(-1) ?? []).flatMap(innermost) : []
  return inner.length > 0 ? inner.map((each) => ({...each, path: [...issue.path, ...each.path]})) : [issue]
}
