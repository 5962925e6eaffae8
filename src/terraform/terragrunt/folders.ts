import {existsSync, readdirSync, statSync} from 'node:fs'
import {join} from 'node:path'

import {textIfAny} from '../../model/files/text-if-any.js'
import {LOCK_FILE} from '../lock-file.js'

/** In the order in which Terragrunt looks for them. */
export const CONFIG_FILES = ['terragrunt.hcl.json', 'terragrunt.hcl'] as const

/** The file that makes a folder a Terragrunt unit. */
export function unitConfigIn(dir: string): string | undefined {
  return CONFIG_FILES.map((name) => join(dir, name)).find((path) => existsSync(path))
}

/** Terragrunt runs OpenTofu if there is one. A lock file shows what the team has run. */
export function prefersOpenTofu(dir: string): boolean {
  return !textIfAny(join(dir, LOCK_FILE))?.includes('"registry.terraform.io/')
}

/** Terragrunt leaves this where it runs Terraform. */
const MANIFEST = '.terragrunt-module-manifest'

/** Two hashes, and then the path after `//` in the source. */
const MAX_DEPTH = 8

/** The folder in which the user's Terragrunt last ran Terraform for a unit. */
export function lastWorkingDir(dir: string): string | undefined {
  const modified = (folder: string): number => statSync(join(folder, MANIFEST)).mtimeMs
  return workingDirsUnder(join(dir, '.terragrunt-cache'), MAX_DEPTH).sort((a, b) => modified(b) - modified(a))[0]
}

function workingDirsUnder(folder: string, depth: number): string[] {
  if (existsSync(join(folder, MANIFEST))) return [folder]
  if (depth === 0 || !existsSync(folder)) return []
  return readdirSync(folder, {withFileTypes: true})
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .flatMap(({name}) => workingDirsUnder(join(folder, name), depth - 1))
}
