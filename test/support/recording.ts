import {mkdirSync, rmSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'

import {type RunOptions, type Sandbox, succeeded} from './sandbox.js'

function writeJson(file: string, json: string, sandbox: Sandbox): void {
  // The folder and the port differ on every run.
  const stable = json.replaceAll(sandbox.dir, '/sandbox').replaceAll(sandbox.arm.address, 'arm.localhost')
  mkdirSync(dirname(file), {recursive: true})
  writeFileSync(file, `${JSON.stringify(JSON.parse(stable), null, 1)}\n`)
}

export interface PlanRecording extends RunOptions {
  readonly args?: readonly string[]
  /** Whether the plan is meant to fail. Terraform still saves what it had planned by then. */
  readonly fails?: boolean
}

/** Plans the sandbox's root, and stores the output of `show -json`. */
export async function recordPlan(sandbox: Sandbox, file: string, options: PlanRecording = {}): Promise<void> {
  const saved = join(sandbox.dir, 'recorded.tfplan')
  rmSync(saved, {force: true})
  const planned = await sandbox.terraform(['plan', '-no-color', `-out=${saved}`, ...(options.args ?? [])], options)
  if (!options.fails) succeeded(planned)
  else if (planned.exitCode === 0) throw new Error(`The plan for ${file} was meant to fail, and did not.`)
  writeJson(file, succeeded(await sandbox.terraform(['show', '-json', saved], options)).stdout, sandbox)
}

/** Stores the root's state and the emulator's store in a folder, from which a sandbox can resume. */
export function recordState(sandbox: Sandbox, dir: string): void {
  writeJson(join(dir, 'terraform.tfstate'), sandbox.read('terraform.tfstate'), sandbox)
  sandbox.arm.save(join(dir, 'store.json'))
}
