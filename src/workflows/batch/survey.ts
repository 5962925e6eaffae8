import {existsSync, readdirSync, realpathSync} from 'node:fs'
import {join, resolve} from 'node:path'

import {loadModuleTree} from '../../config/load.js'
import {AzshiftError} from '../../model/diagnostic.js'
import {isCodeFile} from '../../model/files/file-names.js'
import {textIfAny} from '../../model/files/text-if-any.js'
import {backendOf} from '../root/settings.js'

export const TERRAGRUNT_FILE = 'terragrunt.hcl'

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
}

export async function surveyFolder(dir: string): Promise<Folder> {
  const isTerragrunt = existsSync(join(dir, TERRAGRUNT_FILE))
  const code = (isTerragrunt ? undefined : await parsedCode(dir)) ?? skimmedCode(dir)
  return {
    dir,
    hasCode: codeFiles(dir).length > 0,
    isTerragrunt,
    hasState: code.hasBackend || STATE_FILES.some((name) => existsSync(join(dir, name))),
    hasProvider: code.hasProvider,
    modules: code.modules,
    files: [dir, ...code.modules].flatMap(codeFiles).flatMap((path) => realIfAny(path) ?? []),
  }
}

interface Code extends Pick<Folder, 'hasProvider' | 'modules'> {
  readonly hasBackend: boolean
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

/** For Terragrunt, and for code that does not parse: such a root must still be found, with what it shares. */
function skimmedCode(root: string): Code {
  const textOf = (dir: string): string =>
    [...codeFiles(dir), join(dir, TERRAGRUNT_FILE)]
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
  return existsSync(path) ? realpathSync(path) : undefined
}
