import {existsSync, readdirSync, realpathSync} from 'node:fs'
import {join, resolve} from 'node:path'

import {loadModuleTree} from '../../config/load.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {isCodeFile} from '../../model/files/file-names.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {unitConfigIn} from '../../terraform/terragrunt/folders.js'
import type {RootOptions} from '../root/options.js'
import {backendOf} from '../root/settings.js'

const TERRAGRUNT_FILE = 'terragrunt.hcl'

const STATE_FILES = ['terraform.tfstate', 'terraform.tfstate.d']

/** What a folder's files tell of its place among the others. */
export interface Folder {
  /** Absolute, with links resolved, as are the other paths. */
  readonly dir: string
  readonly hasCode: boolean
  readonly isTerragrunt: boolean
  /** A backend, or a local state. */
  readonly hasState: boolean
  readonly hasProvider: boolean
  /** The local modules that it calls, at any depth. */
  readonly modules: readonly string[]
  /** Its code and theirs. Two roots that have a file in common cannot be converted apart. */
  readonly files: readonly string[]
  /** For a Terragrunt unit, the first of those modules, if that is its source. */
  readonly source?: string
  /** The Terragrunt units that it must come after. */
  readonly dependencies: readonly string[]
}

/** `env` is added to Terragrunt's. */
export async function surveyFolder(dir: string, env?: RootOptions['env']): Promise<Folder> {
  const hasCode = codeFiles(dir).length > 0
  const isTerragrunt = unitConfigIn(dir) !== undefined && (hasCode || isUnit(dir))
  const code = (isTerragrunt ? await unitCode(dir, env) : await parsedCode(dir)) ?? skimmedCode(dir)
  return {
    dir,
    hasCode,
    source: code.source,
    dependencies: code.dependencies ?? [],
    isTerragrunt,
    hasState: code.hasBackend || STATE_FILES.some((name) => existsSync(join(dir, name))),
    hasProvider: code.hasProvider,
    modules: code.modules,
    files: [dir, ...code.modules].flatMap(codeFiles).flatMap((path) => realIfAny(path) ?? []),
  }
}

interface Code extends Pick<Folder, 'hasProvider' | 'modules' | 'source'> {
  readonly hasBackend: boolean
  readonly dependencies?: readonly string[]
}

/** As against a terragrunt.hcl that is only there for the units below it to include. */
function isUnit(dir: string): boolean {
  // A generated file's text has sources of its own.
  const text = (textIfAny(unitConfigIn(dir) ?? '') ?? '').replaceAll(/<<-?(\w+)\r?\n.*?^\s*\1\s*$/gms, '')
  return /^\s*(?:include\b|source\s*=)|\bterraform\s*\{\s*source\b|"(?:include|source)"\s*:/m.test(text)
}

/** Undefined for a unit that Terragrunt cannot evaluate. Running it reports why. */
async function unitCode(dir: string, env: RootOptions['env']): Promise<Code | undefined> {
  const outline = await (await import('../terragrunt/outline.js')).outlineOf(dir, env)
  if (!outline) return undefined
  const {source, dependencies} = outline
  const called = source === undefined ? [] : [source, ...((await parsedCode(source)) ?? skimmedCode(source)).modules]
  const modules = [...new Set([...called, ...skimmedCode(dir, []).modules])].filter((module) => module !== dir)
  return {hasBackend: true, hasProvider: false, modules, dependencies, source: source === dir ? undefined : source}
}

async function parsedCode(dir: string): Promise<Code | undefined> {
  try {
    const {root, nodes} = await loadModuleTree(dir)
    const modules = new Set(nodes.slice(1).flatMap(({module}) => (module.downloaded ? [] : module.dir)))
    const hasBackend = backendOf(root.module) !== undefined
    return {hasBackend, hasProvider: root.module.providers.length > 0, modules: [...modules]}
  } catch (error) {
    if (error instanceof AzshiftError) return undefined
    throw error
  }
}

const LOCAL_SOURCE = /\bsource"?\s*[=:]\s*"(?:\$\{get_terragrunt_dir\(\)\}\/+)?(\.\.?(?:\/[^"]*)?)"/g

/** For a unit that Terragrunt cannot evaluate, and for code that does not parse: such a root must still be found, with what it shares. */
function skimmedCode(root: string, beside = [TERRAGRUNT_FILE]): Code {
  const textOf = (dir: string): string =>
    [...codeFiles(dir), ...beside.map((name) => join(dir, name))]
      .map((path) => textIfAny(path)?.replaceAll(/^\s*(?:#|\/\/).*/gm, ''))
      .join('\n')
  const dirs = new Set([root])
  for (const dir of dirs) {
    for (const [, source = ''] of textOf(dir).matchAll(LOCAL_SOURCE)) dirs.add(realIfAny(resolve(dir, source)) ?? root)
  }
  const text = textOf(root)
  return {
    hasBackend: /\bbackend\s+"|\bcloud\s*\{/.test(text),
    hasProvider: /\bprovider\s+"/.test(text),
    modules: [...dirs].slice(1),
  }
}

function codeFiles(dir: string): string[] {
  try {
    return readdirSync(dir).flatMap((name) => (isCodeFile(name) ? join(dir, name) : []))
  } catch {
    // Running the root reports it, with the cause.
    return []
  }
}

function realIfAny(path: string): string | undefined {
  return existsSync(path) ? realpathSync.native(path) : undefined
}
