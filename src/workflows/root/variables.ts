import {existsSync, readdirSync} from 'node:fs'
import {join, resolve} from 'node:path'

import {homeOf, type Module} from '../../config/module-tree.js'
import {attributeOf} from '../../hcl/syntax.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {isAutomaticVariableFile} from '../../model/files/file-names.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {isSecretName, type Secrets} from '../../plan/secrets.js'
import {extraArgs, optionValues} from '../../terraform/cli-args.js'
import type {Environment} from '../../terraform/process.js'
import type {RootOptions} from './options.js'

/** A path is read from where the user stands, or failing that from the root, as `terraform -chdir` would. */
export function locate(path: string, dir: string): string {
  const found = [resolve(path), resolve(dir, path)].find((candidate) => existsSync(candidate))
  if (found !== undefined) return found
  const message = 'There is no such file.'
  throw new AzshiftError({code: 'file-access', message, remedy: 'Check the path.', place: {file: path}})
}

export function checkVars(vars: readonly string[] = []): void {
  if (vars.every((assignment) => /^[^=\s]+=/.test(assignment))) return
  // The text is not shown: it may be a secret that lost its name.
  const remedy = 'Write it as --var name=value.'
  throw new AzshiftError({code: 'invalid-variable', message: 'A --var has no name or no "=".', remedy})
}

export function varArgs({vars = [], varFiles = []}: RootOptions, dir: string): string[] {
  checkVars(vars)
  return [...varFiles.map((file) => `-var-file=${locate(file, dir)}`), ...vars.map((each) => `-var=${each}`)]
}

export function backendConfigs({backendConfig = []}: RootOptions, dir: string): string[] {
  return backendConfig.map((config) => (config.includes('=') ? config : locate(config, dir)))
}

const QUOTED = /"((?:[^"\\\n]|\\.)*)"(?!\s*[:=])/g
const ASSIGNMENT = /^[ \t{]*"?([\w-]+)"?\s*[:=]/

/** Adds the secrets that reach Terraform through variables, backend settings and the environment. */
export function addInputSecrets(secrets: Secrets, root: Module, options: RootOptions, env: Environment): void {
  const isSecret = (name: string): boolean => {
    const block = root.variables.get(name)?.block
    const marked = ['sensitive', 'ephemeral'].map((flag) => block && attributeOf(block, flag)?.value)
    return isSecretName(name) || marked.some((value) => value && !(value.kind === 'literal' && value.value === false))
  }
  const addText = (text: string): void => {
    secrets.add(text.trim()).add([...text.matchAll(QUOTED)].map(([, inner = '']) => inner))
  }

  const {unit} = root
  secrets.addFrom(unit?.inputs)
  const fromEnv = Object.entries({...env, ...unit?.env}).map(
    ([name, value]) => `${name.replace(/^TF_VAR_/, '')}=${value}`,
  )
  for (const assignment of [
    ...fromEnv,
    ...(options.vars ?? []),
    ...(options.backendConfig ?? []),
    ...(unit?.backendConfig ?? []),
  ]) {
    const [name = ''] = assignment.split('=', 1)
    if (isSecret(name) && !/^(OLD)?PWD$/.test(name)) addText(assignment.slice(name.length + 1))
  }

  const automatic = [...new Set([root.dir, homeOf(root)])].flatMap((dir) =>
    readdirSync(dir)
      .filter(isAutomaticVariableFile)
      .map((name) => join(dir, name)),
  )
  const named = (options.varFiles ?? []).map((file) => locate(file, homeOf(root)))
  const added = optionValues(extraArgs(unit?.env ?? {}, 'plan'), 'var-file')
  const generated = [...(unit?.generated.values() ?? [])].map(({text}) => text)
  for (const text of [...[...automatic, ...named, ...added].map((file) => textIfAny(file)), ...generated]) {
    // By line, since the file may be the very thing that does not parse.
    let inSecret = false
    for (const line of (text ?? '').split('\n')) {
      const [lead = '', name] = ASSIGNMENT.exec(line) ?? []
      if (name !== undefined && root.variables.has(name)) inSecret = isSecret(name)
      if (inSecret || (name !== undefined && isSecretName(name))) addText(line.slice(lead.length))
    }
  }
}
