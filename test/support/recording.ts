import {mkdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {dirname, join} from 'node:path'
import {brotliCompressSync, brotliDecompressSync, constants} from 'node:zlib'

import type {Plan} from '../../src/plan/plan.js'
import {parsePlan} from '../../src/plan/read.js'
import {type RunOptions, type Sandbox, succeeded} from './sandbox.js'

/** The folder and the port differ on every run. */
const stable = (json: string, sandbox: Sandbox): string =>
  json.replaceAll(sandbox.dir, '/sandbox').replaceAll(sandbox.arm.address, 'arm.localhost')

/** A name that ends in `.br` is compressed. */
function store(file: string, json: string): void {
  mkdirSync(dirname(file), {recursive: true})
  const contents = file.endsWith('.br')
    ? brotliCompressSync(json, {params: {[constants.BROTLI_PARAM_QUALITY]: 9}})
    : `${JSON.stringify(JSON.parse(json), null, 1)}\n`
  writeFileSync(file, contents)
}

export interface PlanRecording extends RunOptions {
  readonly args?: readonly string[]
  /** Whether the plan is meant to fail. Terraform still saves what it had planned by then. */
  readonly fails?: boolean
}

/** Plans the sandbox's root, and either stores the plan in a file or holds it against the one that is there. */
export type PlanKeeper = (sandbox: Sandbox, file: string, options?: PlanRecording) => Promise<void>

/** The output of `show -json` for a new plan of the sandbox's root. */
export async function freshPlan(sandbox: Sandbox, options: PlanRecording = {}): Promise<string> {
  const saved = join(sandbox.dir, 'recorded.tfplan')
  rmSync(saved, {force: true})
  const planned = await sandbox.terraform(['plan', '-no-color', `-out=${saved}`, ...(options.args ?? [])], options)
  if (!options.fails) succeeded(planned)
  else if (planned.exitCode === 0) throw new Error('The plan was meant to fail, and did not.')
  return stable(succeeded(await sandbox.terraform(['show', '-json', saved], options)).stdout, sandbox)
}

export const recordPlan: PlanKeeper = async (sandbox, file, options) => store(file, await freshPlan(sandbox, options))

export function recordedPlan(file: string): Plan {
  const bytes = readFileSync(file)
  return parsePlan(file.endsWith('.br') ? brotliDecompressSync(bytes) : bytes, file)
}

/** Stores the root's state and the emulator's store in a folder, from which a sandbox can resume. */
export function recordState(sandbox: Sandbox, dir: string): void {
  store(join(dir, 'terraform.tfstate'), stable(sandbox.read('terraform.tfstate'), sandbox))
  sandbox.arm.save(join(dir, 'store.json'))
}
