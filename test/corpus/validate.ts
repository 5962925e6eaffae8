import {cpSync, readFileSync, rmSync, writeFileSync} from 'node:fs'
import {join, relative, resolve} from 'node:path'

import {PROVIDERS} from '../../scripts/tools/find.js'
import {loadModuleTree} from '../../src/config/load.js'
import {isWithin} from '../../src/model/files/is-within.js'
import {meetsConstraint} from '../../src/model/version-constraint.js'
import type {Sandbox} from '../support/sandbox.js'
import {codeFilesUnder, type Subject} from './subjects.js'

/** Each call that keeps a provider block starts a provider of its own, which bounds how many fit in one root. */
const CALLS_IN_ONE_ROOT = 40
const EMPTY_PROVIDER = /^provider "(azurerm|azapi)" \{\s*(features \{\s*\}\s*)?\}/gm

/** Such code cannot be validated as it came. Once the converter has raised its constraint, it must be valid. */
export const WANTS_OTHER_AZAPI = 'It wants another version of azapi.'

interface Validation {
  readonly valid: boolean
  readonly diagnostics: {
    severity: string
    summary: string
    detail: string
    range?: {filename: string; start: {line: number}}
  }[]
}

/** The errors of `terraform validate`, for each subject that has any. `collection` holds them all. */
export async function validationErrors(
  subjects: readonly Subject[],
  collection: string,
  sandbox: Sandbox,
): Promise<Map<string, string>> {
  const errors = new Map<string, string>()
  const alone: Subject[] = []
  const callable: Subject[] = []
  for (const subject of subjects) {
    const obstacle = await obstacleTo(subject)
    if (obstacle) errors.set(subject.name, obstacle)
    else callable.push(subject)
  }
  for (let at = 0; at < callable.length; at += CALLS_IN_ONE_ROOT) {
    alone.push(...(await suspectsAmong(callable.slice(at, at + CALLS_IN_ONE_ROOT), collection, sandbox)))
  }
  // Only a root of its own is the last word: a call cannot have an import, or read a file by a relative path.
  for (const {name, dir} of alone) {
    const found = await validate(dir, sandbox)
    if (found.length > 0) errors.set(name, found.map(({text}) => text).join('\n'))
  }
  return errors
}

/** What is plain without Terraform, and would stop `init` for a whole batch. */
async function obstacleTo({dir}: Subject): Promise<string | undefined> {
  try {
    const {nodes} = await loadModuleTree(dir)
    const remote = nodes.find(({module, children}) => children.size < module.calls.size)
    if (remote) return 'It calls a module that is not at hand.'
    const pins = nodes.flatMap(({module}) => [...module.requiredProviders])
    const unmet = pins.filter(([name, {version}]) => {
      const ours = PROVIDERS[name as keyof typeof PROVIDERS]
      return ours && version && !meetsConstraint(ours.version, version)
    })
    const [other] = unmet.filter(([name]) => name !== 'azapi')
    if (other) return `It wants ${other[0]} ${other[1].version}.`
    return unmet.length > 0 ? WANTS_OTHER_AZAPI : undefined
  } catch (error) {
    return String(error)
  }
}

/** Calls them all from one root, with every input unknown, until those that are left are valid. */
async function suspectsAmong(subjects: readonly Subject[], collection: string, sandbox: Sandbox): Promise<Subject[]> {
  const copy = join(sandbox.dir, 'called')
  rmSync(copy, {force: true, recursive: true})
  cpSync(collection, copy, {recursive: true, filter: (path) => !path.includes('.terraform')})
  for (const file of codeFilesUnder(copy)) writeFileSync(file, readFileSync(file, 'utf8').replace(EMPTY_PROVIDER, ''))
  const copyOf = ({dir}: Subject): string => join(copy, relative(collection, dir))

  const suspects: Subject[] = []
  let left = subjects
  while (left.length > 0) {
    const calls = await Promise.all(left.map((subject, at) => callTo(copyOf(subject), at, sandbox)))
    sandbox.write({'main.tf': ['variable "unknown" {}', ...calls].join('\n')})
    const found = await validate(sandbox.root, sandbox)
    if (found.length === 0) break
    const blamed = left.filter((subject) => found.some(({file}) => file && isWithin(copyOf(subject), file)))
    if (blamed.length === 0 && left.length > 1) {
      const halves = [left.slice(0, left.length >> 1), left.slice(left.length >> 1)]
      for (const half of halves) suspects.push(...(await suspectsAmong(half, collection, sandbox)))
      break
    }
    suspects.push(...(blamed.length > 0 ? blamed : left))
    left = left.filter((subject) => !suspects.includes(subject))
  }
  return suspects
}

async function callTo(dir: string, at: number, sandbox: Sandbox): Promise<string> {
  const {variables} = (await loadModuleTree(dir)).root.module
  const inputs = [...variables.keys()].map((name) => `${name} = var.unknown\n`)
  return `module "m${at}" {\nsource = ${JSON.stringify(relative(sandbox.root, dir))}\n${inputs.join('')}}`
}

async function validate(dir: string, sandbox: Sandbox): Promise<{file?: string; text: string}[]> {
  const data = join(sandbox.dir, 'data')
  const lock = join(dir, '.terraform.lock.hcl')
  for (const stale of [data, lock]) rmSync(stale, {force: true, recursive: true})
  const run = {cwd: dir, env: {TF_DATA_DIR: data}}
  const init = await sandbox.terraform(['init', '-no-color', '-backend=false'], run)
  if (init.exitCode !== 0) {
    const files = [...init.stderr.matchAll(/^\s+on (\S+) line/gm)].map(([, file = '']) => resolve(dir, file))
    const text = init.stderr.trim().replaceAll(/\s+/g, ' ').slice(0, 400)
    return files.length > 0 ? [...new Set(files)].map((file) => ({file, text})) : [{text}]
  }
  const {diagnostics}: Validation = JSON.parse((await sandbox.terraform(['validate', '-json'], run)).stdout)
  return diagnostics
    .filter(({severity}) => severity === 'error')
    .map(({summary, detail, range}) => ({
      file: range && resolve(dir, range.filename),
      text: `${range ? `${range.filename}:${range.start.line}: ` : ''}${summary}: ${detail.replaceAll(/\s+/g, ' ').slice(0, 400)}`,
    }))
}

/** The files that `terraform fmt` would change. */
export async function unformattedFiles(dir: string, sandbox: Sandbox): Promise<string[]> {
  const {stdout} = await sandbox.terraform(['fmt', '-check', '-recursive'], {cwd: dir})
  return stdout.split('\n').filter(Boolean)
}
