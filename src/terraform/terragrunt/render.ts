import {existsSync, realpathSync} from 'node:fs'
import {basename, dirname, join, resolve} from 'node:path'

import {z} from 'zod'

import {AzshiftError} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import type {JsonObject} from '../../model/json/json.js'
import {quoteHcl} from '../../model/text/hcl-string.js'
import {createPrivateFolder} from '../private-folder.js'
import type {Runner, RunResult} from '../process.js'
import {ShadowTree} from '../shadow-tree.js'
import {CONFIG_FILES, unitConfigIn} from './folders.js'
import {errorText, logOf, runTerragrunt} from './program.js'
import {RENDERED, type Rendered} from './rendered.js'
import {StandIn} from './stand-in.js'

export interface RenderRequest {
  readonly runner: Runner
  /** The unit, with links resolved. */
  readonly dir: string
  /** Edits to Terragrunt's files, to evaluate as if they were written. */
  readonly pending?: readonly FileEdit[]
  /** A dependency's outputs, by its folder. Without this it has none, and the inputs that read them are wrong. */
  readonly outputsOf?: (dir: string) => Promise<JsonObject>
  readonly scrub: (text: string) => string
}

export interface Rendering {
  readonly config: Rendered
  /** The folders of the units that it must come after. */
  readonly dependencies: readonly string[]
  /** Those whose outputs were wanted, and that have none. */
  readonly undeployed: readonly string[]
}

const FOUND = z.array(z.object({path: z.string(), dependencies: z.array(z.string()).optional()}))

/** `render` only warns of these, and goes on with values that `plan` would never use. */
const UNREAD_OUTPUTS = /^Failed to read outputs from (.+?) referenced in /
const UNDECODED = /^Failed to decode inputs/

/** Has Terragrunt evaluate a unit's configuration, in a private copy. */
export async function renderUnit(request: RenderRequest): Promise<Rendering> {
  const folder = createPrivateFolder()
  try {
    return await new Renderer(request, folder.path).render()
  } finally {
    folder.remove()
  }
}

class Renderer {
  readonly #tree: ShadowTree
  readonly #standIn: StandIn
  /** A folder that cannot be made. */
  readonly #noCache: string
  readonly #dependencies = new Set<string>()
  readonly #replaced = new Set<string>()
  readonly #outputs = new Map<string, JsonObject>()

  constructor(
    private readonly request: RenderRequest,
    private readonly scratchDir: string,
  ) {
    this.#standIn = new StandIn(scratchDir)
    this.#noCache = join(this.#standIn.path, 'cache')
    this.#tree = new ShadowTree(join(scratchDir, 'tree'), [scratchDir])
    this.#tree.copy(request.dir)
    for (const {path, after} of request.pending ?? []) this.#tree.write(path, after)
  }

  async render(): Promise<Rendering> {
    const {outputsOf} = this.request
    const units = this.#read(FOUND, await this.#run(['find', '--json', '--dependencies'], this.#noCache))
    for (const path of units.find((unit) => unit.path === '.')?.dependencies ?? []) this.#replace(this.#real(path))

    // Only an evaluation tells whose outputs are wanted: a dependency may be disabled, or only set the order. The first
    // has no cache, so it fails to read each of them, and can do nothing in one that `find` did not list.
    for (let cache = this.#noCache; ; cache = join(this.scratchDir, 'cache')) {
      const result = await this.#run(['render', '--json', '--with-metadata'], cache)
      const unread = logOf(result)
        .flatMap(({text}) => UNREAD_OUTPUTS.exec(text)?.[1] ?? [])
        .map((path) => this.#real(path))
      for (const path of unread) this.#replace(path)
      const asked = [...unread.map((path) => realIfAny(dirname(path))), ...this.#standIn.takeRequests()]
      const wanted = [...this.#dependencies].filter(
        (one) => outputsOf && asked.includes(one) && !this.#outputs.has(one),
      )
      for (const dependency of wanted) await this.#fetch(dependency)
      if (wanted.length > 0) continue

      const faults = logOf(result).filter(({text}) => UNREAD_OUTPUTS.test(text) || UNDECODED.test(text))
      const undeployed = [...this.#outputs].flatMap(([at, outputs]) => (Object.keys(outputs).length > 0 ? [] : at))
      if (outputsOf && faults.length > 0) throw this.#failure(errorText(faults, this.#scrub), undeployed)
      // Another release may word its warning otherwise. With a cache, the stand-in tells what was wanted.
      if (
        outputsOf &&
        cache === this.#noCache &&
        this.#dependencies.size > 0 &&
        logOf(result).some(({level}) => level === 'warn')
      ) {
        continue
      }
      const config = await this.#withArgumentsInOrder(this.#read(RENDERED, result))
      return {config, dependencies: [...this.#dependencies].sort(), undeployed}
    }
  }

  /** Puts a stand-in in the place of a dependency, named by its folder or its file. */
  #replace(path: string): void {
    const isFile = /\.hcl(\.json)?$/.test(basename(path))
    const dir = isFile ? dirname(path) : path
    // Terragrunt reports a missing one itself, unless it is disabled.
    if (!existsSync(path) || (!isFile && unitConfigIn(dir) === undefined)) return
    // In a folder the JSON file comes first, so the other stays for any `read_terragrunt_config`.
    const file = isFile ? path : join(dir, CONFIG_FILES[0])
    const real = realpathSync.native(dir)
    if (this.#replaced.has(file) || real === this.request.dir) return
    if (!(CONFIG_FILES as readonly string[]).includes(basename(file))) {
      throw this.#failure(`azshift reads a dependency only from its terragrunt.hcl, and not from ${basename(file)}.`)
    }
    this.#tree.write(file, this.#standIn.configFor(real, file.endsWith('.json') ? 'json' : 'native'))
    this.#replaced.add(file)
    this.#dependencies.add(real)
  }

  /** The real path for one that Terragrunt printed in the copy. */
  #real(path: string): string {
    return this.#tree.unmask(resolve(this.#tree.pathOf(this.request.dir), path))
  }

  /** The last variable file wins, and JSON has the blocks in the order of their names. HCL has them in Terragrunt's. */
  async #withArgumentsInOrder(config: Rendered): Promise<Rendered> {
    const {terraform} = config
    const blocks = Object.entries(terraform?.value?.extra_arguments ?? {})
    if (!terraform?.value || !this.request.outputsOf || blocks.length < 2) return config
    const text = new TextDecoder().decode((await this.#run(['render', '--format', 'hcl'])).stdout)
    const placeOf = (name: string): number => text.indexOf(`extra_arguments ${quoteHcl(name)}`)
    if (blocks.some(([name]) => placeOf(name) < 0)) {
      throw this.#failure('It does not tell the order of extra_arguments.')
    }
    const ordered = Object.fromEntries(blocks.sort(([a], [b]) => placeOf(a) - placeOf(b)))
    return {...config, terraform: {...terraform, value: {...terraform.value, extra_arguments: ordered}}}
  }

  async #fetch(dependency: string): Promise<void> {
    const outputs = (await this.request.outputsOf?.(dependency)) ?? {}
    this.#outputs.set(dependency, outputs)
    this.#standIn.give(dependency, outputs)
  }

  #run(args: readonly string[], cacheDir = join(this.scratchDir, 'cache')): Promise<RunResult> {
    const {runner, dir} = this.request
    return runTerragrunt(runner, args, {cwd: this.#tree.pathOf(dir), cacheDir, standIn: this.#standIn})
  }

  #read<Value>(schema: z.ZodType<Value>, result: RunResult): Value {
    const errors = logOf(result).filter(({level}) => level === 'error')
    if (!result.ok) throw this.#failure(errorText(errors, this.#scrub))
    const parsed = schema.safeParse(lastJsonIn(this.#tree.unmask(new TextDecoder().decode(result.stdout))))
    if (parsed.success) return parsed.data
    throw this.#failure('azshift cannot read its answer. It needs Terragrunt 1.0 or later.')
  }

  readonly #scrub = (text: string): string => this.request.scrub(this.#tree.unmask(text))

  #failure(reason: string, undeployed: readonly string[] = []): AzshiftError {
    const [first] = undeployed
    return new AzshiftError({
      code: 'terragrunt-failed',
      message: `Terragrunt could not evaluate this unit.\n${reason}`,
      remedy:
        first === undefined
          ? 'Run terragrunt render in the unit, and mend what it reports.'
          : `Apply ${first} first: this unit depends on it, and it has no outputs.`,
      place: {file: unitConfigIn(this.request.dir) ?? this.request.dir},
    })
  }
}

const realIfAny = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path)

/** What a `run_cmd` prints comes before the document, and need not end its line. */
function lastJsonIn(text: string): unknown {
  for (const {index} of text.matchAll(/[[{]/g)) {
    try {
      return JSON.parse(text.slice(index))
    } catch {
      continue
    }
  }
  return undefined
}
