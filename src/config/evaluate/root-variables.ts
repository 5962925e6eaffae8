import {readdir, readFile} from 'node:fs/promises'
import {join, resolve} from 'node:path'

import {loadParser, parseExpression, parseHcl} from '../../hcl/parse.js'
import {attributeOf} from '../../hcl/syntax.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {decodeText} from '../../model/files/decode-text.js'
import {failedTo} from '../../model/files/file-error.js'
import {isAutomaticVariableFile} from '../../model/files/file-names.js'
import {isJsonObject} from '../../model/json/json.js'
import {parseJsonDocument} from '../../model/json/json-document.js'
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
  const env = {...process.env, ...sources.env}
  const names = (await readdir(root.dir)).filter(isAutomaticVariableFile).sort()
  const automatic = names.toSorted((a, b) => Number(a.includes('.auto.')) - Number(b.includes('.auto.')))
  const added = extraArgs(env, 'plan')
  const fromFiles = async (paths: readonly string[]) => (await Promise.all(paths.map(readVariableFile))).flat()
  const fromText = (assignments: readonly string[]) => assignments.map((text) => readAssignment(root, text))
  return new Map([
    ...fromText(Object.keys(env).flatMap((key) => (key.startsWith('TF_VAR_') ? `${key.slice(7)}=${env[key]}` : []))),
    ...(await fromFiles(automatic.map((name) => join(root.dir, name)))),
    ...(await fromFiles(optionValues(added, 'var-file').map((path) => resolve(root.dir, path)))),
    ...fromText(optionValues(added, 'var')),
    ...(await fromFiles(sources.varFiles ?? [])),
    ...fromText(sources.vars ?? []),
  ])
}

async function readVariableFile(path: string): Promise<Assignment[]> {
  const bytes = await readFile(path).catch(failedTo('read the variable file', path))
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
