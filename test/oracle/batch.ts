import {existsSync, rmSync} from 'node:fs'

import type {Files} from '../support/folder.js'
import type {Sandbox} from '../support/sandbox.js'
import type {StateFile} from './state-file.js'
import {runWatched, type TerraformError} from './watched-run.js'

/** Many modules in one root, so that they share the providers' start-up and waits. One that fails is left behind. */
export class Batch {
  readonly errors = new Map<string, TerraformError[]>()
  private readonly members = new Set<string>()

  constructor(
    private readonly sandbox: Sandbox,
    private readonly log: (line: string) => void,
  ) {}

  /** `inRoot` holds the module's call, and whatever else of it belongs in the root. */
  add(name: string, files: Files, inRoot: string): void {
    const inModule = Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])
    const output = `output "${name}" {\n  value     = module.${name}\n  sensitive = true\n}\n`
    this.sandbox.write({...Object.fromEntries(inModule), [`${name}.tf`]: `${inRoot}\n${output}`})
    this.members.add(name)
  }

  get isEmpty(): boolean {
    return this.members.size === 0
  }

  /** Runs a command until it succeeds for the members that are left. */
  async run(command: string, ...args: string[]): Promise<void> {
    while (!this.isEmpty) {
      const errors = await runWatched(this.sandbox, [command, '-json', ...args], this.log)
      if (errors.length === 0) return
      const blamed = [...this.members].filter((name) => errors.some((error) => error.module === name))
      for (const name of blamed.length > 0 ? blamed : [...this.members]) {
        this.drop(
          name,
          errors.filter((error) => blamed.length === 0 || error.module === name),
        )
      }
    }
  }

  private drop(name: string, errors: TerraformError[]): void {
    this.errors.set(name, errors)
    this.members.delete(name)
    rmSync(this.sandbox.path(`${name}.tf`))
    if (!existsSync(this.sandbox.path('terraform.tfstate'))) return
    // Left in the state, its resources would be destroyed by the next run.
    const state: StateFile = JSON.parse(this.sandbox.read('terraform.tfstate') || '{"version":4,"resources":[]}')
    const resources = state.resources.filter((resource) => resource.module !== `module.${name}`)
    this.sandbox.write({'terraform.tfstate': JSON.stringify({...state, resources, check_results: null})})
  }
}
