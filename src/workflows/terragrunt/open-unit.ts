import {readdirSync, realpathSync} from 'node:fs'
import {join, relative} from 'node:path'

import type {Diagnostic} from '../../model/diagnostic.js'
import type {FileEdit} from '../../model/files/file-edit.js'
import {isCodeFile} from '../../model/files/file-names.js'
import type {JsonObject} from '../../model/json/json.js'
import {Secrets} from '../../plan/secrets.js'
import {onPath} from '../../terraform/binary.js'
import {createPrivateFolder, type PrivateFolder} from '../../terraform/private-folder.js'
import type {Runner} from '../../terraform/process.js'
import {prefersOpenTofu} from '../../terraform/terragrunt/folders.js'
import {terragruntMissing, terragruntOnPath} from '../../terraform/terragrunt/program.js'
import {type Rendering, renderUnit} from '../../terraform/terragrunt/render.js'
import type {Rendered} from '../../terraform/terragrunt/rendered.js'
import {download, localSource, sourceOf} from '../../terraform/terragrunt/source.js'
import {type Unit, unitOf} from '../../terraform/terragrunt/unit.js'

/** Those that `terragrunt plan` would set off. */
const HOOKED_COMMANDS = ['terragrunt-read-config', 'init-from-module', 'init', 'plan']

/** A Terragrunt unit, evaluated once for each set of edits to its configuration. */
export class OpenUnit {
  readonly warnings: Diagnostic[] = []
  /** The outputs that its dependencies mark as sensitive, and the secrets in the environment. */
  readonly secrets = new Secrets()
  readonly #dir: string
  readonly #units = new Map<string, Promise<Unit>>()
  readonly #downloads = new Map<string, Promise<string>>()
  readonly #folders: PrivateFolder[] = []

  private constructor(
    dir: string,
    private readonly runner: Runner,
    private readonly outputsOf: (dir: string) => Promise<JsonObject>,
  ) {
    this.#dir = realpathSync.native(dir)
    this.secrets.addFrom(runner.env)
  }

  /** With no Terragrunt to ask, a unit that has code of its own is taken for a plain root. */
  static at(dir: string, runner: Runner, outputsOf: (dir: string) => Promise<JsonObject>): OpenUnit | undefined {
    if (terragruntOnPath(runner) !== undefined) return new OpenUnit(dir, runner, outputsOf)
    if (readdirSync(dir).some((name) => isCodeFile(name) && !name.startsWith('azshift.'))) return undefined
    throw terragruntMissing(dir)
  }

  with(pending: readonly FileEdit[]): Promise<Unit> {
    const edits = pending.filter(({path}) => path === join(this.#dir, 'terragrunt.hcl'))
    const key = edits.at(-1)?.after ?? ''
    const unit = this.#units.get(key) ?? this.#evaluate(edits)
    this.#units.set(key, unit)
    return unit
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#units.values())
    for (const folder of this.#folders) folder.remove()
  }

  async #evaluate(pending: readonly FileEdit[]): Promise<Unit> {
    const dir = this.#dir
    const outputsOf = async (dependency: string): Promise<JsonObject> => {
      const outputs = await this.outputsOf(dependency)
      this.secrets.addState({outputs})
      return outputs
    }
    const rendering = await renderUnit({runner: this.runner, dir, pending, outputsOf, scrub: this.secrets.scrub})
    const {config, dependencies} = rendering
    if (pending.length === 0) this.warnings.push(...hookWarnings(config, dir), ...mockWarnings(rendering, dir))
    const local = localSource(dir, sourceOf(config))
    const sourceDir = local ?? (await this.#downloaded(config))
    return unitOf(config, {dir, sourceDir, dependencies, isDownloaded: local === undefined}, this.runner.env)
  }

  #downloaded(config: Rendered): Promise<string> {
    const source = sourceOf(config)
    const known = this.#downloads.get(source)
    if (known) return known
    const folder = createPrivateFolder()
    this.#folders.push(folder)
    const {runner, secrets} = this
    const named = runner.env.TG_TF_PATH || config.terraform_binary?.value
    const isOpenTofu = named
      ? /tofu[^/\\]*$/.test(named)
      : prefersOpenTofu(this.#dir) && onPath('tofu', runner).length > 0
    const product = isOpenTofu ? 'OpenTofu' : 'Terraform'
    const fetched = download({runner, dir: this.#dir, source, scratchDir: folder.path, product, scrub: secrets.scrub})
    this.#downloads.set(source, fetched)
    return fetched
  }
}

function hookWarnings({terraform}: Rendered, file: string): Diagnostic[] {
  const {before_hook: before = {}, after_hook: after = {}} = terraform?.value ?? {}
  const hooks = [...Object.entries(before), ...Object.entries(after)]
  const names = hooks.flatMap(([name, {commands}]) =>
    commands.some((one) => HOOKED_COMMANDS.includes(one)) ? name : [],
  )
  if (names.length === 0) return []
  const message = `azshift runs no hook, so it saw this unit without ${names.join(', ')}.`
  const remedy =
    'If one of them changes the code or the variables, save a plan with Terragrunt and pass it to verify --plan.'
  return [{severity: 'warning', code: 'hooks-not-run', message, remedy, place: {file}}]
}

function mockWarnings({undeployed}: Rendering, file: string): Diagnostic[] {
  return undeployed.map((dependency) => ({
    severity: 'warning',
    code: 'mock-outputs',
    message: `${relative(file, dependency)} has no outputs, so any input that reads them holds a mock value.`,
    remedy: 'Apply it, and run again.',
    place: {file},
  }))
}
