import {existsSync} from 'node:fs'
import {dirname, join, relative, sep} from 'node:path'

import {glob} from 'tinyglobby'

import type {ModuleNode, ModuleTree} from '../../../config/module-tree.js'
import {providerBlocks} from '../../../convert/module/providers.js'
import {AzshiftError, type Diagnostic} from '../../../model/diagnostic.js'
import {isCodeFile} from '../../../model/files/file-names.js'
import {Root} from '../../root/root.js'
import {backendOf} from '../../root/settings.js'
import type {OpenedRoot} from '../deployment.js'
import type {RepositoryFolder} from '../result.js'

/** A folder of the repository that no other calls, as the user wrote it. */
export interface Top extends Pick<RepositoryFolder, 'kind' | 'path'> {
  readonly root: Root
  readonly tree: ModuleTree
}

const SAMPLES = /(^|\/)(examples?|samples?|tests?)(\/|$)/
const SUBMODULES = /^modules(\/|$)/

/** The files under a folder. Hidden folders are left out, and with them `.terraform` and `.git`. So are links to folders. */
export async function filesUnder(dir: string, pattern: string): Promise<string[]> {
  const ignore = ['**/node_modules/**', '**/terraform.tfstate.d/**']
  const paths = await glob(pattern, {cwd: dir, ignore, followSymbolicLinks: false})
  return paths.map((path) => join(dir, path)).sort()
}

/** The module first, then each submodule that it does not call, then the rest. */
export async function topsOf(main: OpenedRoot): Promise<{tops: Top[]; unread: Diagnostic[]}> {
  const {dir: base} = main.tree.root.module
  const files = await filesUnder(base, '**/*.{tf,tofu,tf.json,tofu.json}')
  const own = dirsOf(main.tree)
  const found: Top[] = []
  const unread: Diagnostic[] = []
  for (const dir of new Set(files.filter(isCodeFile).map((file) => dirname(file)))) {
    if (own.includes(dir)) continue
    const path = relative(base, dir).replaceAll(sep, '/')
    try {
      const root = new Root({dir, signal: main.root.options.signal, env: {TF_DATA_DIR: '', TF_WORKSPACE: ''}})
      const tree = await root.config()
      found.push({path, root, tree, kind: await kindOf(path, root, tree)})
    } catch (error) {
      if (!(error instanceof AzshiftError)) throw error
      unread.push(...error.diagnostics.map((cause) => unreadFolder(path, cause)))
    }
  }
  const libraries = found.filter(({kind}) => kind === 'submodule')
  const tops = found.filter(({kind, tree}) => {
    // A submodule's consumers are out of sight, whatever else in the repository calls it.
    const callers = kind === 'submodule' ? libraries : found
    return kind === 'deployment' || !callers.some((other) => dirsOf(other.tree).slice(1).includes(tree.root.module.dir))
  })
  const rest = tops.toSorted((a, b) => Number(b.kind === 'submodule') - Number(a.kind === 'submodule'))
  return {tops: [{path: '.', kind: 'module', root: main.root, tree: main.tree}, ...rest], unread}
}

/** Its own folder first. */
export const dirsOf = ({nodes}: ModuleTree): string[] => [
  ...new Set(nodes.flatMap(({module}) => (module.downloaded ? [] : module.dir))),
]

/** One node for each module of the repository's own. */
export function nodesByDir(trees: readonly ModuleTree[]): Map<string, ModuleNode> {
  const nodes = trees.flatMap((tree) => tree.nodes).filter(({module}) => !module.downloaded)
  return new Map(nodes.toReversed().map((node) => [node.module.dir, node]))
}

async function kindOf(path: string, root: Root, {root: {module}}: ModuleTree): Promise<Top['kind']> {
  const hasStateElsewhere = ['terragrunt.hcl', 'terraform.tfstate.d'].some((name) => existsSync(join(root.dir, name)))
  if (backendOf(module) || hasStateElsewhere || (await holdsInstances(root))) return 'deployment'
  if (SAMPLES.test(path)) return 'example'
  return SUBMODULES.test(path) && providerBlocks(module, 'azurerm').length === 0 ? 'submodule' : 'other'
}

/** `destroy` leaves an empty state behind. One that takes Terraform to read may hold anything. */
async function holdsInstances(root: Root): Promise<boolean> {
  if (!existsSync(join(root.dir, 'terraform.tfstate'))) return false
  const state = await root.localState()
  return !state || state.instances.length > 0
}

function unreadFolder(path: string, {message, place}: Diagnostic): Diagnostic {
  return {
    severity: 'warning',
    code: 'folder-unread',
    message: `${path} could not be read, so it is neither converted nor counted. ${message}`,
    remedy: 'Correct it, and run azshift convert again.',
    place,
  }
}
