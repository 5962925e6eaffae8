import {readdir, readFile} from 'node:fs/promises'
import {dirname, resolve} from 'node:path'

import {loadParser, parseExpression, parseHcl} from '../../hcl/parse.js'
import {attributeOf} from '../../hcl/syntax.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {decodeText} from '../../model/files/decode-text.js'
import {failedTo} from '../../model/files/file-error.js'
import {isAutomaticVariableFile} from '../../model/files/file-names.js'
import {isJsonObject} from '../../model/json/json.js'
import {parseJsonDocument} from '../../model/json/json-document.js'
import {environmentWith} from '../../model/run/environment.js'
import {extraArgs, optionValues} from '../../terraform/cli-args.js'
import type {Module} from '../module-tree.js'
import {constantOf} from './expression.js'
import {fromJson, UNKNOWN, type Value} from './value.js'

export interface VariableSources {
  /** Each as `name=value`. */
  readonly vars?: readonly string[]
  readonly varFiles?: readonly string[]
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>
}

type Assignment = readonly [name: string, value: Value]

/** The values given to the root's variables, with Terraform's precedence. */
export async function readRootVariables(root: Module, sources: VariableSources): Promise<Map<string, Value>> {
  await loadParser()
  const {unit} = root
  const env = environmentWith({...sources.env, ...unit?.env})
  const supplied = [...(unit?.copied ?? []), ...(unit?.generated.keys() ?? [])].filter((name) => dirname(name) === '.')
  const names = [...new Set([...(await readdir(root.dir)), ...supplied])].filter(isAutomaticVariableFile).sort()
  const automatic = names.toSorted((a, b) => Number(a.includes('.auto.')) - Number(b.includes('.auto.')))
  const added = extraArgs(env, 'plan')
  const fromFiles = async (paths: readonly string[]) => (await Promise.all(paths.map(readVariableFile))).flat()
  const fromRoot = async (paths: readonly string[]) =>
    (await Promise.all(paths.map((path) => readRootFile(root, path)))).flat()
  const fromText = (assignments: readonly string[]) => assignments.map((text) => readAssignment(root, text))
  return new Map([
    ...fromText(Object.keys(env).flatMap((key) => (key.startsWith('TF_VAR_') ? `${key.slice(7)}=${env[key]}` : []))),
    ...(await fromRoot(automatic)),
    ...(await fromRoot(optionValues(added, 'var-file'))),
    ...fromText(optionValues(added, 'var')),
    ...(await fromFiles(sources.varFiles ?? [])),
    ...fromText(sources.vars ?? []),
  ])
}

/** A file by its path from where Terraform runs. */
async function readRootFile({dir, unit}: Module, path: string): Promise<Assignment[]> {
  const generated = unit?.generated.get(path)
  if (generated) return generated.text === undefined ? [] : assignmentsIn(path, Buffer.from(generated.text))
  return readVariableFile(resolve(unit?.copied.includes(path) ? unit.dir : dir, path))
}

async function readVariableFile(path: string): Promise<Assignment[]> {
  return assignmentsIn(path, await readFile(path).catch(failedTo('read the variable file', path)))
}

function assignmentsIn(path: string, bytes: Uint8Array): Assignment[] {
  if (!path.endsWith('.json')) {
    return parseHcl(path, decodeText(bytes)).attributes.map(({name, value}) => [name, constantOf(value)])
  }
  const json = parseJsonDocument(bytes, path, {noun: 'variable file', remedy: 'Write it as one JSON object.'})
  return Object.entries(isJsonObject(json) ? json : {}).map(([name, value]) => [name, fromJson(value)])
}

/** Terraform takes the text as it stands for a primitive or untyped variable, and as HCL for any other. */
function readAssignment(root: Module, assignment: string): Assignment {
  const [, name = assignment, text = ''] = /^([^=]*)=(.*)$/s.exec(assignment) ?? []
  const block = root.variables.get(name)?.block
  const type = block && attributeOf(block, 'type')?.value
  if (!type || (type.kind === 'variable' && ['bool', 'number', 'string'].includes(type.name))) return [name, text]
  try {
    return [name, constantOf(parseExpression(text))]
  } catch (error) {
    // The parser's message would quote what may be a secret. A plan reports the mistake.
    if (error instanceof AzshiftError) return [name, UNKNOWN]
    throw error
  }
}
